//! A board drawn in characters, from its labels.

use coverdisk_abi::{
    Rect,
    label::{Role, Shape, flag},
};
use coverdisk_machine::Label;
use crossterm::style::{Color, ContentStyle, Stylize};

use crate::terminal::grid::{Grid, Span};

/// Characters across and down from one cell to the next, the largest first.
const PITCHES: [(usize, usize); 3] = [(4, 2), (3, 1), (2, 1)];
/// The columns that the rows' names take.
const MARGIN: usize = 3;
/// The columns that a side's edge takes.
const EDGE: usize = 2;

pub struct Board<'a> {
    label: &'a Label,
    cells: Vec<&'a Label>,
    columns: Vec<&'a Label>,
    /// Whose the top and bottom are, and whose the sides.
    ends: Option<&'a Label>,
    sides: Option<&'a Label>,
    pitch: (usize, usize),
}

impl<'a> Board<'a> {
    /// The board among `labels`, as large as fits in `width` by `height`.
    pub fn new(labels: &'a [Label], width: usize, height: usize) -> Option<Self> {
        let with_role = |role| labels.iter().filter(move |label| label.role == role);
        let label = with_role(Role::Board).next()?;
        let edge = |is_wide: bool| {
            with_role(Role::Text).find(|label| {
                label.shape != Shape::Empty && (label.area.width > label.area.height) == is_wide
            })
        };
        let mut board = Board {
            label,
            cells: with_role(Role::Cell).collect(),
            columns: with_role(Role::Column).collect(),
            ends: edge(true),
            sides: edge(false),
            pitch: (0, 0),
        };
        // A slant is half a cell, so an odd pitch makes it ragged. That is worth it only for the room to write figures.
        let may_be_odd = !label.has(flag::SLANTED) || board.cells.iter().any(|cell| figure(cell).is_some());
        for pitch in PITCHES.into_iter().filter(|(across, _)| may_be_odd || across % 2 == 0) {
            board.pitch = pitch;
            if board.width() <= width && board.height() <= height {
                break;
            }
        }
        if board.height() > height {
            board.ends = None;
        }
        Some(board)
    }

    /// What the board says of itself, such as whose edges are whose.
    pub fn caption(&self) -> Label {
        let mut caption = self.label.detail.clone();
        caption.get_mut(..1).map(str::make_ascii_uppercase);
        Label::new(Role::Text, &caption, self.label.area)
    }

    pub fn area(&self) -> Rect {
        self.label.area
    }

    pub fn height(&self) -> usize {
        let rows = self.y(self.label.row) - usize::from(!self.is_ruled()) * (self.pitch.1 - 1);
        1 + rows + usize::from(self.ends.is_some())
    }

    fn width(&self) -> usize {
        self.x(self.label.column, self.label.row.saturating_sub(1)) + 1 + self.edge_width() / 2
    }

    fn edge_width(&self) -> usize {
        self.sides.map_or(0, |_| EDGE)
    }

    fn is_ruled(&self) -> bool {
        self.pitch.1 > 1 && !self.label.has(flag::SLANTED)
    }

    /// A cell's first column, from the board's left.
    fn x(&self, column: u8, row: u8) -> usize {
        let slant = if self.label.has(flag::SLANTED) { usize::from(row) * self.pitch.0 / 2 } else { 0 };
        MARGIN + self.edge_width() + usize::from(self.is_ruled()) + slant + usize::from(column) * self.pitch.0
    }

    /// A cell's row, from the one below the columns' names.
    fn y(&self, row: u8) -> usize {
        usize::from(self.is_ruled() || self.ends.is_some()) + usize::from(row) * self.pitch.1
    }

    /// Gives the column beyond it.
    pub fn draw(&self, grid: &mut Grid, left: usize, top: usize) -> usize {
        let paper = ContentStyle::new().on(colour(self.label.colour)).with(contrasting(self.label.colour));
        if self.is_ruled() {
            self.draw_rules(grid, left + MARGIN, top + 1, paper);
        }
        self.draw_edges(grid, left, top + 1);
        let (name_style, middle) = (ContentStyle::new().dim(), usize::from(self.pitch.0 > 2));
        for cell in &self.cells {
            let (x, y) = (left + self.x(cell.column, cell.row), top + 1 + self.y(cell.row));
            grid.put(x, y, &self.face(cell, paper).standing_for(cell.area.centre()));
            let (letters, number) =
                cell.text.split_at(cell.text.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
            if letters.len() == 1 && cell.row == 0 {
                grid.put(x + middle, top, &Span::new(letters, name_style));
            }
            if letters.len() == 1 && cell.column == 0 {
                grid.put(
                    x - MARGIN - self.edge_width() - usize::from(self.is_ruled()),
                    y,
                    &Span::new(format!("{number:>2}"), name_style),
                );
            }
        }
        for (column, number) in self.columns.iter().zip(0..=u8::MAX) {
            let style =
                if column.has(flag::FOCUSED) { ContentStyle::new().reverse() } else { ContentStyle::new() };
            let name = Span::new(format!("{:^1$}", column.text, self.pitch.0.min(3)), style.bold());
            grid.put(left + self.x(number, 0), top, &name.standing_for(column.area.centre()));
        }
        left + self.width()
    }

    /// Bands in each side's colour, marked with a small copy of its piece.
    fn draw_edges(&self, grid: &mut Grid, left: usize, top: usize) {
        let band = |edge: &Label, width: usize| {
            let mark = if edge.shape == Shape::Cross { 'x' } else { 'o' };
            let style = ContentStyle::new().on(colour(edge.colour)).with(contrasting(edge.colour));
            Span::new(format!("{mark:^width$}"), style)
        };
        let last_row = self.label.row.saturating_sub(1);
        if let Some(ends) = self.ends {
            for column in 0..self.label.column {
                for (row, y) in [(0, 0), (last_row, self.y(last_row) + 1)] {
                    grid.put(left + self.x(column, row), top + y, &band(ends, self.pitch.0));
                }
            }
        }
        if let Some(sides) = self.sides {
            for row in 0..self.label.row {
                for x in [self.x(0, row) - EDGE, self.x(self.label.column, row)] {
                    grid.put(left + x, top + self.y(row), &band(sides, EDGE));
                }
            }
        }
    }

    fn draw_rules(&self, grid: &mut Grid, left: usize, top: usize, paper: ContentStyle) {
        let last = 2 * usize::from(self.label.row);
        for y in 0..=last {
            let [start, between, cross, end] = match y {
                0 => ["┌", "───", "┬", "┐"],
                _ if y == last => ["└", "───", "┴", "┘"],
                _ if y % 2 == 0 => ["├", "───", "┼", "┤"],
                _ => ["│", "   ", "│", "│"],
            };
            let rule = [start, &vec![between; self.label.column.into()].join(cross), end].concat();
            grid.put(left, top + y, &Span::new(rule, paper));
        }
    }

    /// Shapes and brackets say everything that colours do.
    fn face(&self, cell: &Label, paper: ContentStyle) -> Span {
        let piece = match cell.shape {
            Shape::Disc => '●',
            Shape::Ring => '○',
            Shape::Cross => 'X',
            Shape::Diamond => '◆',
            Shape::Crown => 'K',
            Shape::Empty if cell.has(flag::OFFERED) => '+',
            Shape::Empty if cell.has(flag::SPECIAL) => '░',
            Shape::Empty if self.is_ruled() => ' ',
            Shape::Empty => '·',
        };
        let mut style = match cell.shape {
            Shape::Empty => paper,
            // A letter's thin strokes are lost on a board as bright as they are.
            Shape::Cross | Shape::Crown
                if brightness(cell.colour).abs_diff(brightness(self.label.colour)) < 30 =>
            {
                paper.bold()
            }
            _ => paper.with(colour(cell.colour)).bold(),
        };
        let (before, after) = match () {
            () if cell.has(flag::FOCUSED) => ('[', ']'),
            () if cell.has(flag::MARKED) => ('(', ')'),
            () if cell.has(flag::SPECIAL) => ('░', '░'),
            () => (' ', ' '),
        };
        let (figure, is_empty) = (figure(cell), cell.shape == Shape::Empty);
        let text = match (self.pitch.0, figure) {
            // Only the tens fit, if the next cell's are to stand apart.
            (2, Some(figure)) if is_empty => format!("{figure:0>2}")[..1].into(),
            (2, _) => format!("{piece}{}", if after == ' ' { ' ' } else { '<' }),
            (_, Some(figure)) if is_empty => format!("{figure:>3}"),
            (_, Some(figure)) => format!("{piece}{}", &figure[figure.len().saturating_sub(2)..]),
            _ => format!("{before}{piece}{after}"),
        };
        if cell.has(flag::FOCUSED) && (self.pitch.0 == 2 || figure.is_some()) {
            style = style.reverse();
        }
        if cell.has(flag::MARKED) && figure.is_some() {
            style = style.underlined();
        }
        Span::new(format!("{text:0$}", self.pitch.0 - usize::from(self.is_ruled())), style)
    }
}

/// The value of a move there, or the number of the move that was.
fn figure(cell: &Label) -> Option<&str> {
    cell.detail.split([' ', ',', '%']).find(|word| word.parse::<i16>().is_ok() && word.len() <= 3)
}

/// The nearest in the cube of 216 that nearly every terminal has.
fn colour(rgb: u16) -> Color {
    let step = |shift: u16| [0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 5, 5][usize::from(rgb >> shift & 15)];
    Color::AnsiValue(16 + 36 * step(8) + 6 * step(4) + step(0))
}

/// From 0 to 150.
fn brightness(rgb: u16) -> u16 {
    3 * (rgb >> 8 & 15) + 6 * (rgb >> 4 & 15) + (rgb & 15)
}

fn contrasting(rgb: u16) -> Color {
    Color::AnsiValue(if brightness(rgb) > 60 { 238 } else { 250 })
}
