"""Horizontal bar charts, drawn for a phone.

Discord shows the image about 340 pixels wide, so it is drawn at twice that. It brings its own background,
since no one ink is legible on both the light and the dark theme.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

WIDTH = 680
MARGIN = 24
GAP = 14
TITLE_HEIGHT = 46
ROW_HEIGHT = 36
BAR_HEIGHT = 24
FONT_SIZE = 26
WIDEST_COLUMN = 264

# One ramp of grays and two accents: a palette image encodes several times as fast as a full-color one.
PAPER, TRACK, INK = 0, 24, 253
BAR, MARK = 254, 255
_PAPER_RGB, _INK_RGB = (35, 37, 43), (242, 243, 245)
_PALETTE = (
    *(
        paper + (ink - paper) * shade // INK
        for shade in range(INK + 1)
        for paper, ink in zip(_PAPER_RGB, _INK_RGB, strict=True)
    ),
    *(90, 169, 255),
    *(255, 196, 77),
)

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    """Like all of a chart's text, in ASCII: the bundled font has little else."""
    value: float
    text: str


@dataclass(frozen=True, slots=True)
class Panel:
    title: str
    bars: tuple[Bar, ...]
    full: float = 1.0
    """The value of a full-width bar."""
    mark: float | None = None
    """Where to draw a reference line."""


def bar_chart(panels: Sequence[Panel]) -> bytes:
    """The panels, one above another, as a PNG image."""
    font = ImageFont.load_default(FONT_SIZE)
    bars = [bar for panel in panels for bar in panel.bars]
    left = MARGIN + _column_width(font, [bar.label for bar in bars]) + GAP
    right = WIDTH - MARGIN - _column_width(font, [bar.text for bar in bars]) - GAP

    image = Image.new("L", (WIDTH, MARGIN + sum(map(_height, panels))), PAPER)
    canvas = ImageDraw.Draw(image)
    top = MARGIN
    for panel in panels:
        _draw_panel(canvas, font, panel, top, left, right)
        top += _height(panel)

    image.putpalette(_PALETTE)
    png = BytesIO()
    image.save(png, "PNG", compress_level=3)
    return png.getvalue()


def _draw_panel(
    canvas: ImageDraw.ImageDraw, font: Font, panel: Panel, top: int, left: int, right: int
) -> None:
    def across(value: float) -> int:
        share = min(max(value / panel.full, 0), 1) if panel.full > 0 else 0
        return left + round(share * (right - left))

    title = _shortened(font, panel.title, WIDTH - 2 * MARGIN)
    canvas.text((MARGIN, top), title, INK, font)
    top += TITLE_HEIGHT
    for row, bar in enumerate(panel.bars):
        upper = top + row * ROW_HEIGHT
        middle, lower = upper + BAR_HEIGHT // 2, upper + BAR_HEIGHT
        canvas.text((MARGIN, middle), _shortened(font, bar.label, WIDEST_COLUMN), INK, font, "lm")
        canvas.text((WIDTH - MARGIN, middle), _shortened(font, bar.text, WIDEST_COLUMN), INK, font, "rm")
        canvas.rectangle((left, upper, right, lower), TRACK)
        if bar.value > 0:
            canvas.rectangle((left, upper, max(across(bar.value), left + 1), lower), BAR)
    if panel.mark is not None:
        x = across(panel.mark)
        canvas.line((x, top - 6, x, top + len(panel.bars) * ROW_HEIGHT - 6), MARK, width=3)


def _height(panel: Panel) -> int:
    return TITLE_HEIGHT + len(panel.bars) * ROW_HEIGHT + GAP


def _column_width(font: Font, texts: Sequence[str]) -> int:
    return min(round(max(map(font.getlength, texts), default=0)), WIDEST_COLUMN)


def _shortened(font: Font, text: str, width: int) -> str:
    if font.getlength(text) <= width:
        return text
    while font.getlength(f"{text}...") > width:
        text = text[:-1]
    return f"{text}..."
