extern crate std;

use std::{format, string::String, string::ToString, vec::Vec};

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

fn one_page(body: &str) -> String {
    format!("@database test\n@wordwrap\n@node main\n{body}\n@endnode\n")
}

/// The main page as it would be shown, with brackets round links.
fn shown(source: &str, columns: usize) -> Vec<String> {
    let guide = Guide::parse(source).unwrap();
    let show = |span: &Span| if span.link.is_some() { format!("[{}]", span.text) } else { span.text.into() };
    guide.page(guide.main()).rows(columns).iter().map(|row| row.iter().map(show).collect()).collect()
}

#[test]
fn commands_and_names_ignore_letter_case() {
    let source =
        "@DataBase x\n@NODE Rules \"The rules\"\n@EndNode\n@node MAIN\n@{\"go\" LINK \"rULES\" 3}\n@endnode";
    let guide = Guide::parse(source).unwrap();
    let link = guide.page(guide.main()).rows(80)[0][0].link.unwrap();
    assert_eq!(guide.page(guide.find(link).unwrap()).title, "The rules");
    assert_eq!(guide.page(guide.main()).title, "MAIN");
}

#[test]
fn a_file_saved_on_another_system_reads_the_same() {
    let clean = one_page("one @{\"two\" link main}\n\nthree");
    assert_eq!(shown(&format!("\u{FEFF}\r\n{}", clean.replace('\n', "\r\n")), 80), shown(&clean, 80));
}

#[test]
fn styles_last_across_lines() {
    let source = one_page("a@{b}b@{fg shine}\nc@{ub}@{i}@{u}d@{plain}@{fg text}e");
    let guide = Guide::parse(&source).unwrap();
    let styles: Vec<Style> = guide.page(guide.main()).rows(80).concat().iter().map(|s| s.style).collect();
    let (plain, ink) = (Style::default(), Ink::Shine);
    let slanted = Style { italic: true, underlined: true, ink, ..plain };
    assert_eq!(
        styles,
        [plain, Style { bold: true, ..plain }, Style { bold: true, ink, ..plain }, slanted, plain]
    );
}

#[test]
fn escapes_and_stray_signs_are_text() {
    assert_eq!(shown(&one_page(r"\@{b} \\ a@b c\d é@ \"), 80), [r"@{b} \ a@b c\d é@ \"]);
    assert_eq!(shown(&one_page("@{\"a } b\" link main}"), 80), ["[a } b]"]);
}

#[test]
fn what_is_unknown_is_skipped_and_nothing_is_run() {
    let source = one_page("@font topaz 8\n@{jcenter}@{\"Format\" system \"format df0:\"}");
    assert_eq!(shown(&source, 80), ["Format"]);
}

#[test]
fn wrapping_keeps_the_indent_and_never_splits_a_link() {
    let source = one_page("  one two @{\"three four\" link main}, five unbreakable-by-any-means six");
    assert_eq!(
        shown(&source, 14),
        ["  one two", "  [three four],", "  five", "  unbreakable-by-any-means", "  six"]
    );
    assert_eq!(shown(&source.replace("@wordwrap\n", ""), 14).len(), 1);
}

#[test]
fn the_buttons_follow_the_source_unless_told_otherwise() {
    let source = "@database x\n@index i\n@node main\n@endnode\n@node a\n@toc i\n@next lost\n@endnode\n@node i\n@endnode";
    let guide = Guide::parse(source).unwrap();
    let ways = |name| {
        [Way::Contents, Way::Index, Way::Help, Way::Previous, Way::Next]
            .map(|way| guide.leads_to(guide.find(name).unwrap(), way).unwrap_or("-"))
    };
    assert_eq!(ways("main"), ["main", "i", "-", "-", "a"]);
    assert_eq!(ways("a"), ["i", "i", "-", "main", "lost"]);
    assert_eq!(ways("i"), ["main", "i", "-", "a", "-"]);
    assert_eq!(guide.find("lost"), None);
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (source, line, fault) in [
        ("", 1, Fault::NoDatabase),
        ("\nhello", 2, Fault::NoDatabase),
        ("@database x\n@node a\n@endnode", 3, Fault::NoMain),
        ("@database x\n@node", 2, Fault::Nameless),
        ("@database x\n@node a\n@endnode\n@node A\n@endnode", 4, Fault::SameName),
        ("@database x\n@node a\ntext\n@node b\n@endnode", 2, Fault::UnclosedNode),
        ("@database x\n@node main\ntext", 2, Fault::UnclosedNode),
        ("@database x\n@endnode", 2, Fault::StrayEnd),
        ("@database x\n@node main \"Title", 2, Fault::UnclosedQuote),
        (&one_page("fine\n@{b"), 5, Fault::UnclosedBrace),
        (&one_page("@{\"go link main}"), 4, Fault::UnclosedQuote),
        (&one_page("@{\"go\" link}"), 4, Fault::LinkToNowhere),
    ] {
        assert_eq!(Guide::parse(source).unwrap_err(), BadGuide { line, fault }, "{source}");
    }
    assert_eq!(Guide::parse("?").unwrap_err().to_string(), "line 1: a guide starts with @database");
}

#[test]
fn the_limits_are_exact() {
    let with_pages = |count| (1..count).fold(one_page(""), |all, n| format!("{all}@node n{n}\n@endnode\n"));
    assert_eq!(Guide::parse(&with_pages(MAX_PAGES)).unwrap().pages().count(), MAX_PAGES);
    assert_eq!(Guide::parse(&with_pages(MAX_PAGES + 1)).unwrap_err().fault, Fault::TooManyPages);
    let longest = one_page(&"x".repeat(MAX_BYTES - one_page("").len()));
    assert!(Guide::parse(&longest).is_ok());
    assert_eq!(Guide::parse(&(longest + " ")).unwrap_err().fault, Fault::TooLong);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1993), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_jumble_of_markup_is_laid_out_or_blamed_on_one_of_its_lines(
        body in r#"(@\{|\}|"|@|\\| |\n|\r|é|b|link|main|@\{"a b" link x\}|\n@endnode\n@node ){0,30}"#,
        columns in 0..30usize,
    ) {
        let source = one_page(&body);
        match Guide::parse(&source) {
            Ok(guide) => {
                for span in guide.pages().flat_map(|page| page.rows(columns)).flatten() {
                    prop_assert!(source.contains(span.text) && !span.text.contains('\n'));
                }
            }
            Err(bad) => prop_assert!((1..=source.lines().count()).contains(&bad.line)),
        }
    }

    #[test]
    fn wrapping_keeps_every_word_and_fills_each_row(text in "[a-zé]{1,8}( [a-zé]{1,8}){0,30}", columns in 8..40usize) {
        let rows = shown(&one_page(&text.replace('b', "@{b}b")), columns);
        prop_assert_eq!(rows.join(" "), text);
        prop_assert!(rows.iter().all(|row| row.chars().count() <= columns));
        for pair in rows.windows(2) {
            let next_word = pair[1].split(' ').next().unwrap();
            prop_assert!(pair[0].chars().count() + 1 + next_word.chars().count() > columns);
        }
    }
}
