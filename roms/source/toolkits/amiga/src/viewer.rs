//! The AmigaGuide viewer: a row of buttons above a page whose links are buttons too.

use alloc::{format, vec::Vec};

use coverdisk_guide::{BadGuide, Guide, PageId, Span, Way};
use coverdisk_sdk::{Point, Rect, Stroke};

use crate::{
    BAR_HEIGHT, NewWindow, Part, Program, WINDOW_AREA, Workbench,
    draw::Relief,
    furniture::LINE,
    look::{Face, Look},
    pen::GREY,
};

const MARGIN: Point = Point::new(8, 4);
const BUTTON_HEIGHT: i32 = 13;
/// The most pages that Retrace remembers.
const MAX_STEPS: usize = 64;

const WINDOW: NewWindow = NewWindow {
    title: "",
    frame: Rect::new(36, 24, 568, 232),
    zoomed: Some(WINDOW_AREA),
    smallest: Some(Point::new(472, 80)),
    toolbar: BUTTON_HEIGHT + 4,
};

const BUTTONS: [(&str, Go); 6] = [
    ("Contents", Go::By(Way::Contents)),
    ("Index", Go::By(Way::Index)),
    ("Help", Go::By(Way::Help)),
    ("Retrace", Go::Back),
    ("Browse <", Go::By(Way::Previous)),
    ("Browse >", Go::By(Way::Next)),
];

/// Where the reader wants to go. A program's actions include these, and it hands them to [`Viewer::go`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Go {
    /// To the page with this name.
    To(&'static str),
    /// Where one of the buttons leads.
    By(Way),
    /// To the page read before this one.
    Back,
}

/// A guide, and the reader's place in it.
pub struct Viewer<P: Program> {
    window: P::Window,
    guide: Guide<'static>,
    page: PageId,
    /// The pages read before, and how far each was scrolled.
    steps: Vec<(PageId, i32)>,
}

impl<P: Program<Action: From<Go>>> Viewer<P> {
    /// Reads a guide, to be shown in the program's `window`.
    pub fn new(window: P::Window, source: &'static str) -> Result<Self, BadGuide> {
        Guide::parse(source).map(|guide| Viewer { window, page: guide.main(), guide, steps: Vec::new() })
    }

    /// Opens its window at the first page, or brings it to the front as it is.
    pub fn open(&mut self, workbench: &mut Workbench<P>) {
        let was_open = workbench.is_open(self.window);
        workbench.open(self.window, WINDOW);
        if !was_open {
            self.page = self.guide.main();
            self.steps.clear();
            self.show(workbench, 0);
        }
    }

    /// Turns to another page. A broken link leaves the reader where they were, and says so.
    pub fn go(&mut self, workbench: &mut Workbench<P>, go: Go) {
        if let Some((page, top)) = self.steps.pop_if(|_| go == Go::Back) {
            self.page = page;
            return self.show(workbench, top);
        }
        let Some(name) = self.destination(go) else { return };
        let Some(page) = self.guide.find(name) else {
            return workbench.complain(format!("There is no page called \"{name}\""));
        };
        if self.steps.len() == MAX_STEPS {
            self.steps.remove(0);
        }
        self.steps.push((self.page, workbench.in_sight(self.window).y));
        self.page = page;
        self.show(workbench, 0);
    }

    /// Follows a key that its window had no use for.
    pub fn key(&mut self, workbench: &mut Workbench<P>, stroke: Stroke) {
        let go = match stroke {
            Stroke::Escape => return workbench.close(self.window),
            Stroke::Char('c') => Go::By(Way::Contents),
            Stroke::Char('i') => Go::By(Way::Index),
            Stroke::Char('h') | Stroke::Help => Go::By(Way::Help),
            Stroke::Char('r' | '/') => Go::Back,
            Stroke::Char('<' | ',') => Go::By(Way::Previous),
            Stroke::Char('>' | '.') => Go::By(Way::Next),
            _ => return,
        };
        self.go(workbench, go);
    }

    /// Wraps the page again for a window of a new size.
    pub fn refit(&self, workbench: &mut Workbench<P>) {
        self.show(workbench, workbench.in_sight(self.window).y);
    }

    /// The name of the page that `go` leads to, unless that is nowhere or here.
    fn destination(&self, go: Go) -> Option<&'static str> {
        match go {
            Go::To(name) => Some(name),
            Go::By(way) => {
                self.guide.leads_to(self.page, way).filter(|name| self.guide.find(name) != Some(self.page))
            }
            Go::Back => self.steps.last().map(|&(page, _)| self.guide.page(page).name),
        }
    }

    fn show(&self, workbench: &mut Workbench<P>, top: i32) {
        let (page, width) = (self.guide.page(self.page), workbench.in_sight(self.window).width);
        let mut parts = self.toolbar(width);
        let mut y = MARGIN.y;
        for row in page.rows(((width - 2 * MARGIN.x) / 8 - 1) as usize) {
            let mut x = MARGIN.x;
            for run in row.chunk_by(|one, next| one.link.is_none() && next.link.is_none()) {
                let width = 8 * run.iter().map(Span::width).sum::<usize>() as i32;
                x += place(run, Rect::new(x, y, width, LINE), &mut parts);
            }
            y += LINE;
        }
        workbench.turn_page(self.window, page.title, y + MARGIN.y, top);
        workbench.fill(self.window, parts);
    }

    fn toolbar(&self, width: i32) -> Vec<Part<P::Action, P::Picture>> {
        let (left, pitch) = (WINDOW.borders().left, (width - 4) / BUTTONS.len() as i32);
        let rule = Rect::new(left - 1, BAR_HEIGHT - 1, width + 2, WINDOW.toolbar + 1);
        let buttons = BUTTONS.into_iter().zip(0..).map(|((text, go), index)| {
            let area = Rect::new(left + 4 + index * pitch, BAR_HEIGHT + 2, pitch - 4, BUTTON_HEIGHT);
            Part::button(area, text, self.destination(go).map(|_| go.into()))
        });
        let ground = Part::new(rule, Look::Border(Relief::Sunk, GREY));
        [ground].into_iter().chain(buttons).map(Part::pinned).collect()
    }
}

/// Adds the part for a link or for a run of text, and says how wide it is.
fn place<A: From<Go>, P>(run: &[Span<'static>], area: Rect, parts: &mut Vec<Part<A, P>>) -> i32 {
    if let [Span { text, link: Some(name), .. }] = *run {
        let area = Rect { y: area.y - 1, width: area.width + 4, ..area };
        parts.push(Part::new(area, Look::Button(text.into(), Face::Link)).acting(Go::To(name).into()));
        return area.width;
    }
    if run.iter().any(|span| !span.text.trim().is_empty()) {
        parts.push(Part::new(Rect { height: LINE - 1, ..area }, Look::Spans(run.to_vec())));
    }
    area.width
}
