//! How each kind of icon looks: flat, with black outlines.

use coverdisk_sdk::{Point, Rect, blitter::Canvas, fonts::Glyph};
use desktop::{Field, Item};

use super::{Icon, Look, Touch, menu_item};
use crate::{
    Art,
    art::tools,
    colour::*,
    text::{self, Align},
};

const DASHES: Glyph = [0xF0; 8];
const DOTS: Glyph = [0xCC, 0xCC, 0x33, 0x33, 0xCC, 0xCC, 0x33, 0x33];
/// The room before the text of a radio button or an option box.
const BOX_COLUMN: i32 = 22;
/// The room between a box's outline and its text.
const PADDING: i32 = 4;

impl<A> Icon<A> {
    /// Paints it in a work area whose corner is at `origin` and whose colour is `paper`.
    pub(crate) fn paint(&self, canvas: Canvas, origin: Point, paper: u8, touch: Touch) {
        let area = self.area.moved(origin);
        let ink = if self.is_enabled { BLACK } else { MID_GREY };
        let write = |area, align, colour| text::write(canvas, &self.text, area, align, colour);
        let beside_box = Rect { x: area.x + BOX_COLUMN, width: area.width - BOX_COLUMN, ..area };
        let box_centre = Point::new(area.x + 9, area.centre().y);
        match &self.look {
            Look::Text(align, colour) => write(area, *align, *colour),
            Look::Message => {
                canvas.fill(area, WHITE);
                canvas.fill(Rect { height: 1, ..area }, BLACK);
                write(area.inset(PADDING, 0), Align::Left, BLACK);
            }
            Look::News => write(area, Align::Left, BLACK),
            Look::Headline(colour) => {
                let corner = Point::new(area.x, area.centre().y - text::HEIGHT + 2);
                canvas.within(area).text(&self.text, corner, Point::new(2, 4), *colour);
            }
            Look::Blocks(blocks, colour) => {
                blocks.iter().for_each(|block| canvas.fill(block.moved(origin), *colour))
            }
            Look::Display => {
                boxed(canvas, area, WHITE, BLACK);
                write(area, Align::Centre, BLACK);
            }
            Look::Patch(colour) => boxed(canvas, area, *colour, BLACK),
            Look::Group => {
                canvas.outline(Rect { y: area.y + 8, height: area.height - 8, ..area }, GREY);
                let heading = Rect::new(area.x + 8, area.y, text::width(&self.text) + 8, text::HEIGHT);
                canvas.fill(heading, paper);
                write(heading, Align::Centre, BLACK);
            }
            Look::Button | Look::DefaultButton => {
                let face = if self.is_enabled { CREAM } else { paper };
                boxed(canvas, area, if touch.is_pressed { ORANGE } else { face }, ink);
                if matches!(self.look, Look::DefaultButton) {
                    canvas.outline(area.inset(1, 1), ink);
                }
                write(area, Align::Centre, ink);
            }
            Look::Radio(is_on) => {
                if *is_on { tools::RADIO_ON } else { tools::RADIO_OFF }.draw(canvas, box_centre);
                write(beside_box, Align::Left, ink);
            }
            Look::Switch(is_on) => {
                tools::OPTION_BOX.draw(canvas, box_centre);
                if *is_on {
                    tools::STAR.draw(canvas, box_centre);
                }
                write(beside_box, Align::Left, ink);
            }
            Look::Field(field) => paint_field(canvas, area, field, touch),
            Look::Sprite(art) => paint_sprite(canvas, area, *art, &self.text),
            Look::Row(is_selected) => {
                canvas.fill(area, if *is_selected { BLACK } else { WHITE });
                write(area.inset(PADDING, 0), Align::Left, if *is_selected { WHITE } else { BLACK });
            }
            Look::File(art, is_selected) => {
                let words = Rect { x: area.x + BOX_COLUMN + 2, width: area.width - BOX_COLUMN - 2, ..area };
                art.draw(canvas, box_centre + Point::new(3, 0));
                canvas.fill(words, if *is_selected { BLACK } else { WHITE });
                write(words.inset(PADDING, 0), Align::Left, if *is_selected { WHITE } else { BLACK });
                return;
            }
            Look::Item(item, is_highlighted) => paint_item(canvas, area, item, *is_highlighted),
            Look::Dashes => canvas.pattern(Rect { y: area.centre().y, height: 1, ..area }, &DASHES, BLACK),
            Look::Graph(graph) => graph.paint(canvas, area),
            Look::Hotspot | Look::Picture => return,
        }
        if touch.has_cursor {
            dotted_outline(canvas, area.inset(-3, -3));
        }
    }
}

fn boxed(canvas: Canvas, area: Rect, fill: u8, outline: u8) {
    canvas.fill(area, outline);
    canvas.fill(area.inset(1, 1), fill);
}

fn dotted_outline(canvas: Canvas, area: Rect) {
    let (across, down) = (Rect { height: 2, ..area }, Rect { width: 2, ..area });
    for side in [across, down, Rect { y: area.bottom() - 2, ..across }, Rect { x: area.right() - 2, ..down }]
    {
        canvas.within(side).pattern(area, &DOTS, RED);
    }
}

fn paint_field(canvas: Canvas, area: Rect, field: &Field, touch: Touch) {
    boxed(canvas, area, WHITE, BLACK);
    let width = text::width(field.text());
    let line = Rect { x: area.centre().x - width / 2, width, ..area.inset(0, 2) };
    text::write(canvas, field.text(), line, Align::Left, BLACK);
    if touch.has_keyboard {
        // The caret is a red bar with forked ends, and it doesn't blink.
        let x = line.x + text::WIDTH * field.caret() as i32;
        canvas.fill(Rect::new(x, line.y + 1, 1, line.height - 2), RED);
        for (x, y) in
            [(x - 2, line.y), (x + 1, line.y), (x - 2, line.bottom() - 1), (x + 1, line.bottom() - 1)]
        {
            canvas.fill(Rect::new(x, y, 2, 1), RED);
        }
    }
}

fn paint_sprite(canvas: Canvas, area: Rect, art: Art, caption: &str) {
    if caption.is_empty() {
        return art.draw(canvas, area.centre());
    }
    let line = Rect { y: area.bottom() - text::HEIGHT, height: text::HEIGHT, ..area };
    art.draw(canvas, Point::new(area.centre().x, line.y - 3 - art.size().y / 2));
    text::write(canvas, caption, line, Align::Centre, BLACK);
}

fn paint_item<A>(canvas: Canvas, area: Rect, item: &Item<A>, is_highlighted: bool) {
    let middle = area.inset(menu_item::MARK_COLUMN, 0);
    let ink = if item.is_enabled { BLACK } else { MID_GREY };
    text::write(canvas, &item.text, middle.inset(2, 0), Align::Left, ink);
    text::write(canvas, &menu_item::shortcut(item), middle.inset(2, 0), Align::Right, ink);
    if is_highlighted {
        canvas.invert(middle, BLACK);
    }
    if item.is_ticked {
        tools::TICK.draw(canvas, Point::new(area.x + menu_item::MARK_COLUMN / 2, area.centre().y));
    }
    if item.submenu.is_some() {
        tools::SUBMENU.draw(canvas, Point::new(area.right() - menu_item::MARK_COLUMN / 2, area.centre().y));
    }
}
