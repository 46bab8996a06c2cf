"""The simulated playing times as a picture."""

from bitcoinlumbus_print.check.play.forecast import Forecast, forecast
from bitcoinlumbus_print.draw.colors import BLACK, WHITE
from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.layout import REST, columns, rows
from bitcoinlumbus_print.draw.shapes import line, rectangle
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.model.edition import Edition

_latest: dict[str, Forecast] = {}


def remembered_forecast(edition: Edition) -> Forecast:
    """Most saves change a card's words, which is no reason to play every game again."""
    key = repr((edition.game, edition.counts))
    if key not in _latest:
        _latest.clear()
        _latest[key] = forecast(edition)
    return _latest[key]


def histogram(studio: Studio, played: Forecast) -> Drawing:
    """The share of games that end within each span of minutes."""
    chart, colors = Drawing(200, 80), studio.layout.colors
    chart.paint(rectangle(chart.box), WHITE)
    plot, axis = rows(chart.box.inset(6, 4), REST, 7)
    tallest = max((bar.games for bar in played.histogram), default=1)
    for bar, column in zip(
        played.histogram, columns(plot, *[REST] * len(played.histogram)), strict=True
    ):
        _, share, filled = rows(column, REST, 6, (plot.height - 6) * bar.games / tallest)
        has_median = bar.start <= (played.minutes.median or 0) < bar.end
        chart.paint(rectangle(filled.inset(0.6, 0)), colors.orange if has_median else colors.wave)
        studio.write(chart, f"{bar.games / played.games:.0%}", share, "table", BLACK, "center")
        below = axis._replace(x=column.x, width=column.width)
        studio.write(chart, f"{bar.start}–{bar.end}", below, "margin", BLACK, "center")
    chart.stroke(line((axis.x, axis.y), (axis.right, axis.y)), BLACK, 0.3)
    return chart
