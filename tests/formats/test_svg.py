import pytest

from sat import Circle, Polygon

from .examples import A, B, assert_refused, shapes

INKSCAPE = """<?xml version="1.0" encoding="UTF-16" standalone="no"?>
<!-- Created with Inkscape -->
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">
<svg width="210mm" height="297mm" viewBox="0 0 210 297" xmlns="http://www.w3.org/2000/svg"
   xmlns:sodipodi="urn:sodipodi" xmlns:inkscape="urn:inkscape">
  <sodipodi:namedview inkscape:zoom="0.7"><inkscape:grid/></sodipodi:namedview>
  <defs><clipPath id="c"><path d="M0 0 C 1 1 2 2 3 0 z"/></clipPath></defs>
  <style>.a { fill: #f00; text-transform: none }</style>
  <g style="display: none"><rect width="1" height="1"/></g>
  <g inkscape:label="R&amp;D" transform="translate(1,1)"><g transform="scale(.5)">
    <rect style="fill:#f00;stroke-width:0.26" x="1px" y="2" width="7" height="5" ry="0"/>
    <text x="1" y="2"><tspan>A</tspan></text>
  </g></g>
  <path d="m 4,-1 5,4 -4.5,4 z"/>
</svg>"""


def test_an_editors_file():
    assert shapes(INKSCAPE.encode("utf-16")) == (A, B)


@pytest.mark.parametrize(
    "text",
    [
        '<path d="M1.5 2H5V4.5H1.5ZM4-1L9 3 4.5 7 4-1"/>',
        '<path d="m1.5 2h3.5v2.5h-3.5zm2.5-3l5 4-4.5 4z"/>',
        '<polygon points="1.5,2 5,2 5,4.5 1.5,4.5"/><polyline points="4-1 9 3 45e-1 7 4-1"/>',
        '<s:svg xmlns:s="http://www.w3.org/2000/svg"><s:path d="M1.5 2H5V4.5H1.5z"/>'
        '<s:polygon points="4-1 9 3 4.5 7"/></s:svg>',
    ],
)
def test_elements(text):
    assert shapes(text) == (A, B)


@pytest.mark.parametrize(
    ("transform", "points"),
    [
        ("translate(1) scale(2, 3)", [(1, 0), (9, 0), (1, 6)]),
        ("scale(2),translate(1 1)", [(2, 2), (10, 2), (2, 6)]),
        ("rotate(90)", [(0, 0), (0, 4), (-2, 0)]),
        ("rotate(180 1 1)", [(2, 2), (-2, 2), (2, 0)]),
        ("matrix(1 2 3 4 5 6)", [(5, 6), (9, 14), (11, 14)]),
        ("skewX(45)", [(0, 0), (4, 0), (2, 2)]),
        ("skewY(45)", [(0, 0), (4, 4), (0, 2)]),
    ],
)
def test_transforms(transform, points):
    (shape,) = shapes(f'<polygon points="0 0 4 0 0 2" transform="{transform}"/>')
    assert list(shape.vertices) == [pytest.approx(point) for point in points]


def test_circles_and_units():
    text = '<g transform="scale(-2 2) rotate(90)"><circle cx="1" r="3"/></g>'
    assert shapes(text) == (Circle((0, 2), 6),)
    assert shapes('<ellipse rx="2" ry="2"/>') == (Circle((0, 0), 2),)
    box = Polygon([(0, 0), (96, 0), (96, 16), (0, 16)])
    assert shapes('<rect width="1in" height="12pt"/>') == (box,)


@pytest.mark.parametrize(
    ("element", "cause"),
    [
        ('<path d="M0 0 Q 1 1 2 0 Z"/>', "curve"),
        ('<path d="M0 0 L4 0 0 3"/>', "not closed"),
        ('<path d="M0 0H9V9H0Z M1 1H2V2Z"/>', "hole"),
        ('<path d="M0 0 L4 0 L Z"/>', "count of numbers"),
        ('<polygon points="0 0 4 0 0"/>', "odd count"),
        ('<polygon points="0,0 4,,0 0,3"/>', "missing"),
        ('<polygon points="0 0 {w} 0 0 3"/>', '"{w}"'),
        ('<rect width="4" height="3" rx="1"/>', "rounded"),
        ('<rect width="50%" height="3"/>', "fixed length"),
        ('<rect width="-4" height="3"/>', "above 0"),
        ('<rect width="4"/>', "no height"),
        ('<rect width="4" height="3" style="transform: scale(2)"/>', "CSS"),
        ("<style>rect { transform: scale(2) }</style>", "CSS"),
        ('<rect width="4" height="3" transform="rotate(1 2)"/>', "transform"),
        ('<ellipse rx="2" ry="1"/>', "ellipse"),
        ('<circle r="1" transform="scale(1 2)"/>', "stretched"),
        ('<circle r="1" transform="skewX(10)"/>', "stretched"),
        ('<circle r="-1"/>', "above 0"),
        ('<use href="#a"/>', '"use"'),
        ('<svg x="5"/>', '"svg"'),
        ('<polygon points="0 0 4 0 &more; 0 3"/>', "entities"),
        ("<g></a>", "not valid"),
    ],
)
def test_refusals(element, cause):
    assert_refused(f'\n<svg><circle r="1"/>\n{element}</svg>', 3, cause)


def test_entities_are_refused_before_they_expand():
    assert_refused('<!DOCTYPE svg [\n<!ENTITY a "aaaa">]><svg>&a;</svg>', 2, "entities")
