from io import BytesIO

import pytest
from PIL import Image

from bot.cards.chart import BAR, MARK, WIDTH, Bar, Panel, bar_chart


def drawn(*panels):
    return Image.open(BytesIO(bar_chart(panels)))


def bar_pixels(value, full=1.0):
    return drawn(Panel("Chances", (Bar("Hits", value, "text"),), full)).histogram()[BAR]


def test_a_chart_is_an_opaque_png():
    image = drawn(Panel("Chances", (Bar("Hits", 0.5, "50.00%"),)))
    assert (image.format, image.width) == ("PNG", WIDTH)
    assert not image.has_transparency_data


def test_a_bar_is_as_long_as_its_share_of_full():
    assert bar_pixels(0.5) == bar_pixels(6, full=12) == pytest.approx(bar_pixels(1) / 2, rel=0.01)


def test_only_nothing_draws_no_bar():
    assert bar_pixels(0) == 0 < bar_pixels(1e-30)


def test_a_bar_stops_at_full_width():
    assert bar_pixels(7) == bar_pixels(1)


@pytest.mark.parametrize("mark", [None, 0, 0.5])
def test_a_reference_line_is_drawn_if_asked_for(mark):
    image = drawn(Panel("Faces", (Bar("1", 0.4, "4"),), mark=mark))
    assert bool(image.histogram()[MARK]) == (mark is not None)


def test_long_text_leaves_room_for_twenty_bars():
    image = drawn(Panel("W" * 90, (Bar("W" * 50, 1, "W" * 50),) * 20))
    assert image.histogram()[BAR] > 20 * 1500


@pytest.mark.parametrize(
    "panels", [(), (Panel("Empty", ()),), (Panel("No rolls", (Bar("1", 0, "0"),), 0, 0),)]
)
def test_nothing_to_show_is_still_an_image(panels):
    assert drawn(*panels).width == WIDTH
