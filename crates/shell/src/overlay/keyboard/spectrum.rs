//! The Spectrum's rubber keys, with their legends in white, red and green.

use coverdisk_abi::{Point, Rect};

use super::{
    Cap, KeyboardView,
    plan::{LEGEND, SPECTRUM_PITCH},
};
use crate::{
    canvas::{Align, BLACK, CASE, CYAN, Canvas, Colour, Font, GREEN, RED, RUBBER, SHADE, WHITE, YELLOW},
    overlay::parts::arrow,
};

const RUBBER_EDGE: Colour = 0xFF74_828E;
/// The red on the keys, which has to be paler than that on the case to be read.
const SIGN: Colour = 0xFFFF_A094;
const KEYWORD: Colour = 0xFFD4_DCE4;
const BELOW: Colour = 0xFFFF_5046;

/// Each letter's keyword, the word or sign that SYMBOL SHIFT gave, and the legends above and below it.
/// A digit has its colour in the keyword's place.
const LEGENDS: &str = "1,BLUE,!,EDIT,DEF FN
    2,RED,@,CAPS LOCK,FN
    3,MAGENTA,#,TRUE VID,LINE
    4,GREEN,$,INV VID,OPEN #
    5,CYAN,%,←,CLOSE #
    6,YELLOW,&,↓,MOVE
    7,WHITE,',↑,ERASE
    8,,(,→,POINT
    9,,),GRAPHICS,CAT
    0,BLACK,_,DELETE,FORMAT
    q,PLOT,<=,SIN,ASN
    w,DRAW,<>,COS,ACS
    e,REM,>=,TAN,ATN
    r,RUN,<,INT,VERIFY
    t,RAND,>,RND,MERGE
    y,RETURN,AND,STR$,[
    u,IF,OR,CHR$,]
    i,INPUT,AT,CODE,IN
    o,POKE,;,PEEK,OUT
    p,PRINT,\",TAB,©
    a,NEW,STOP,READ,~
    s,SAVE,NOT,RESTORE,|
    d,DIM,STEP,DATA,\\
    f,FOR,TO,SGN,{
    g,GOTO,THEN,ABS,}
    h,GOSUB,^,SQR,CIRCLE
    j,LOAD,-,VAL,VAL$
    k,LIST,+,LEN,SCREEN$
    l,LET,=,USR,ATTR
    z,COPY,:,LN,BEEP
    x,CLEAR,£,EXP,INK
    c,CONT,?,LPRINT,PAPER
    v,CLS,/,LLIST,FLASH
    b,BORDER,*,BIN,BRIGHT
    n,NEXT,,INKEY$,OVER
    m,PAUSE,.,PI,INVERSE";

/// The colours' names, by their numbers. Black's is on a white plate.
const COLOURS: [Colour; 8] = [BLACK, 0xFF58_78FF, BELOW, 0xFFF0_58F0, GREEN, CYAN, YELLOW, WHITE];

pub fn paint(view: &KeyboardView, canvas: &mut Canvas) {
    let (plan, case) = (view.keyboard.plan, view.keyboard.plan.case);
    canvas.plate(case, SHADE, CASE);
    // The stripes run off the bottom right corner, behind the last keys.
    let corner = Rect::new(case.x + 1, case.y + case.height * 2 / 5, case.width - 2, case.height * 3 / 5 - 1);
    canvas.stripes(corner, corner.right() + 24, 6);
    for cap in plan.caps() {
        let cell = plan.cell(cap);
        let has_legends = cap.row > 0 && cell.height >= SPECTRUM_PITCH;
        let face = match cap.row {
            0 => Rect { height: cell.height - 5, ..cell.inset(2, 0) },
            _ if has_legends => Rect { height: cell.height - 2 * LEGEND - 1, ..cell.inset(2, LEGEND) },
            _ => cell.inset(2, 1),
        };
        if view.keyboard.cursor == Some(cap) {
            canvas.fill_rounded(Rect { height: face.height + 1, ..face }.inset(-2, -1), YELLOW);
        }
        let sunk = face.moved(Point::new(0, 1));
        if view.is_lit(cap) {
            canvas.fill_rounded(sunk, CYAN);
            paint_face(canvas, cap, sunk, [BLACK, RED, BLACK]);
        } else {
            canvas.fill_rounded(sunk, BLACK);
            canvas.fill_rounded(face, if cap.row == 0 { SHADE } else { RUBBER });
            canvas.fill(
                Rect { height: 1, ..face.inset(1, 0) },
                if cap.row == 0 { RUBBER } else { RUBBER_EDGE },
            );
            paint_face(canvas, cap, face, [WHITE, SIGN, KEYWORD]);
        }
        if has_legends {
            paint_surround(canvas, cap, face);
        }
    }
}

fn legends_of(cap: &Cap) -> Option<[&'static str; 4]> {
    let line =
        LEGENDS.lines().find_map(|line| line.trim_start().strip_prefix(cap.name)?.strip_prefix(','))?;
    let mut legends = line.split(',');
    Some([(); 4].map(|()| legends.next().unwrap_or_default()))
}

fn paint_face(canvas: &mut Canvas, cap: &Cap, face: Rect, [main, sign_ink, keyword_ink]: [Colour; 3]) {
    let Some([keyword, sign, ..]) = legends_of(cap) else {
        let (words, ink) = match cap.name {
            "caps" => ("caps\nshift", main),
            "symbol" => ("symbol\nshift", sign_ink),
            "space" => ("break\nspace", main),
            "escape" => ("esc", main),
            "backspace" => ("delete", main),
            name => (name, main),
        };
        if !arrow(canvas, face, cap.name, main) {
            canvas.small_text(face, words, ink);
        }
        return;
    };
    // The table can't hold its own separator.
    let sign = if cap.name == "n" { "," } else { sign };
    let top = face.y + (face.height - 17) / 2;
    let (upper, lower) =
        (Rect::new(face.x + 3, top + 2, face.width - 6, 7), Rect::new(face.x, top + 11, face.width - 3, 5));
    let digit = cap.name.parse::<u8>().ok();
    let line = if digit.is_some() { upper.moved(Point::new(0, 3)) } else { upper };
    canvas.words(line, Align::Left, &cap.name.to_uppercase(), main);
    let font = if sign.chars().count() == 1 { Font::Plain } else { Font::Small };
    canvas.write(font, line, Align::Right, sign, sign_ink);
    match digit {
        None => canvas.write(Font::Small, lower, Align::Right, keyword, keyword_ink),
        // The block graphics, whose quarters are the digit's bits.
        Some(digit @ 1..=8) => {
            let block = Rect::new(face.centre().x - 4, line.y - 1, 8, 8);
            canvas.fill(block, keyword_ink);
            for (_, x, y) in
                [(1, 4, 1), (2, 1, 1), (4, 4, 4)].into_iter().filter(|(bit, ..)| digit & bit != 0)
            {
                canvas.fill(Rect::new(block.x + x, block.y + y, 3, 3), SHADE);
            }
        }
        Some(_) => {}
    }
}

fn paint_surround(canvas: &mut Canvas, cap: &Cap, face: Rect) {
    let Some([colour, _, above, below]) = legends_of(cap) else { return };
    let line = |y| Rect::new(face.x, y, face.width, 5);
    let mut write = |y, words: &str, ink, paper| {
        // The paper keeps a legend clear of the stripes.
        let width = Font::Small.width_of(words) + 2;
        canvas.fill(Rect::new(face.x + (face.width - width) / 2, y, width, 5), paper);
        canvas.small_text(line(y), words, ink);
    };
    write(face.bottom() + 1, below, BELOW, CASE);
    let digit = cap.name.parse::<usize>().ok();
    write(face.y - LEGEND, above, if digit.is_some() { WHITE } else { GREEN }, CASE);
    if let Some(&ink) = digit.and_then(|digit| COLOURS.get(digit)) {
        let place = line(face.y - 2 * LEGEND - 1);
        if ink == BLACK {
            canvas.fill(place.inset((face.width - 23) / 2, -1), WHITE);
        }
        canvas.small_text(place, colour, ink);
    }
}
