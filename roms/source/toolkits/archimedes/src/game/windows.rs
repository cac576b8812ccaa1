//! Opening and closing the application's windows.

use coverdisk_rules::Setup;
use coverdisk_sdk::Rect;
use coverdisk_table::Choices;

use super::{Application, Board, Sheet, accessories, front, instructions, options::Draft, review, scores};

/// The room for a window that stands beside the board, and where the board goes meanwhile.
pub const ASIDE: Rect = Rect::new(412, 24, 224, 416);
const NARROW_BOARD: Rect = Rect::new(4, 24, 402, 416);

impl<B: Board> Application<B> {
    pub(super) fn open(&mut self, sheet: Sheet) {
        let profile = &B::PROFILE;
        let (template, icons) = match sheet {
            Sheet::Board => (front::template(profile), None),
            Sheet::Scores => {
                self.make_room();
                (scores::template(), None)
            }
            Sheet::Options => {
                let choices = Choices { setup: self.plain_setup(), ..self.table.choices().clone() };
                self.draft.get_or_insert_with(|| Draft::new(choices));
                (Draft::template(), None)
            }
            Sheet::Review if !self.table.start_review() => return,
            Sheet::Review => {
                self.open(Sheet::Board);
                self.make_room();
                (review::template(), None)
            }
            Sheet::Instructions => instructions::window(profile),
            Sheet::Disk => accessories::disk(),
            Sheet::Palette => accessories::palette(),
        };
        self.wimp.open(sheet, template);
        icons.into_iter().for_each(|icons| self.wimp.fill(sheet, icons));
    }

    pub(super) fn close(&mut self, sheet: Sheet) {
        match sheet {
            Sheet::Options => self.draft = None,
            Sheet::Review => self.table.end_review(),
            Sheet::Board => {
                self.board.settle();
                self.close(Sheet::Review);
            }
            _ => {}
        }
        self.wimp.close(sheet);
        let needs_room = self.wimp.is_open(Sheet::Review) || self.wimp.is_open(Sheet::Scores);
        if let Some(view) = self.before_making_room.take_if(|_| !needs_room) {
            self.wimp.place(Sheet::Board, view);
        }
    }

    /// The present game's size and rules, without whatever else a record may have set up.
    pub(super) fn plain_setup(&self) -> Setup {
        let &Setup { size, swap, rules, .. } = self.table.game().setup();
        Setup { size, swap, rules, ..Setup::default() }
    }

    /// Narrows the board, so that a window at its side hides none of it.
    fn make_room(&mut self) {
        self.before_making_room = self.before_making_room.or(self.wimp.view(Sheet::Board));
        self.wimp.place(Sheet::Board, NARROW_BOARD);
    }
}
