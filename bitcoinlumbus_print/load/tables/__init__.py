"""Read spreadsheets: CSV files and workbooks."""
