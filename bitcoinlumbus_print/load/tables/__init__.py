"""Read CSV files and workbooks as tables, for card files and question banks alike."""
