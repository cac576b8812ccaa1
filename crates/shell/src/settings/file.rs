//! The text of `settings.toml`. A save changes only the values that differ, so the rest stays as it was typed.

use std::{fmt, ops::Range};

use coverdisk_display::Style;
use coverdisk_records::decode_text;
use toml_edit::{Document, DocumentMut, Item, Key, Table, TableLike, Value};

use super::{
    Settings,
    table::{self, Kind, Setting},
};
use crate::{
    bindings::{Bindable, Bindings},
    gamepad::Button,
    shortcut::Shortcut,
};

const VERSION: i64 = 2;
/// A file keeps version 1, which earlier releases read, for as long as it needs nothing else.
const IN_VERSION_1: [&str; 7] = ["display", "fullscreen", "mute", "authentic", "flashing", "wait", "picture"];
/// A file full of strange names is told of by its first few.
const MOST_REMARKS: usize = 3;

/// A settings file that has been read.
pub struct SettingsText {
    document: DocumentMut,
    settings: Settings,
    remarks: Vec<String>,
    has_byte_order_mark: bool,
    has_crlf: bool,
}

impl Default for SettingsText {
    fn default() -> Self {
        SettingsText::parse(Settings::default().to_string().as_bytes())
            .expect("what is written here can be read")
    }
}

impl SettingsText {
    /// Reads a file, or says what is wrong with it and where.
    pub fn parse(bytes: &[u8]) -> Result<SettingsText, String> {
        let text = decode_text(bytes).map_err(|error| error.to_string())?;
        let mut reader = Reader { text: &text, remarks: Vec::new() };
        let document =
            Document::parse(text.clone()).map_err(|error| reader.at(error.span(), error.message().trim()))?;
        let settings = reader.settings(document.as_table())?;
        reader.remarks.truncate(MOST_REMARKS);
        Ok(SettingsText {
            document: document.into_mut(),
            settings,
            remarks: reader.remarks,
            has_byte_order_mark: matches!(
                bytes,
                [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]
            ),
            has_crlf: bytes.contains(&b'\r'),
        })
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// What was passed over in it, such as a misspelt name.
    pub fn remarks(&self) -> &[String] {
        &self.remarks
    }

    /// The file with these settings, in UTF-8.
    pub fn with(mut self, new: Settings) -> Vec<u8> {
        let (old, root) = (self.settings, self.document.as_table_mut());
        let mut is_newer = new.display == Style::Period && old.display != Style::Period;
        for setting in table::all().filter(|setting| (setting.get)(&old) != (setting.get)(&new)) {
            put(root, setting.name, value_of(setting, &new), &format!("\n{}", comment_on(setting)));
            is_newer |= !IN_VERSION_1.contains(&setting.name);
        }
        put_bindings(root, &old.keys, &new.keys);
        put_bindings(root, &old.gamepad, &new.gamepad);
        if is_newer || (old.keys, old.gamepad) != (new.keys, new.gamepad) {
            put(root, "version", VERSION.into(), "");
        }
        let text = self.document.to_string().replace('\n', if self.has_crlf { "\r\n" } else { "\n" });
        [if self.has_byte_order_mark { "\u{FEFF}" } else { "" }, &text].concat().into_bytes()
    }
}

struct Reader<'a> {
    text: &'a str,
    remarks: Vec<String>,
}

impl Reader<'_> {
    fn at(&self, span: Option<Range<usize>>, words: &str) -> String {
        let start = span.map_or(0, |span| span.start);
        format!("line {}: {words}", 1 + self.text.bytes().take(start).filter(|&byte| byte == b'\n').count())
    }

    fn pass_over(&mut self, table: &dyn TableLike, name: &str, what: &str) {
        let words = format!("`{name}` is not {what}, so it is passed over");
        self.remarks.push(self.at(table.key(name).and_then(Key::span), &words));
    }

    fn settings(&mut self, root: &Table) -> Result<Settings, String> {
        if let Some(version) = root.get("version").filter(|it| !matches!(it.as_integer(), Some(1..=VERSION)))
        {
            let found = version.span().map_or("", |span| &self.text[span]);
            return Err(self
                .at(version.span(), &format!("this Coverdisk reads versions 1 to {VERSION}, not {found}")));
        }
        let mut settings = Settings::default();
        for (name, item) in root.iter().filter(|&(name, _)| name != "version") {
            let place = root.key(name).and_then(Key::span);
            match (table::all().find(|setting| setting.name == name), item.as_table_like()) {
                (Some(setting), _) => {
                    let value = read_value(setting, item).map_err(|cause| self.at(place, &cause))?;
                    (setting.set)(&mut settings, value);
                }
                (None, Some(table)) if name == Shortcut::TABLE => settings.keys = self.bindings(table)?,
                (None, Some(table)) if name == Button::TABLE => settings.gamepad = self.bindings(table)?,
                (None, None) if name == Shortcut::TABLE || name == Button::TABLE => {
                    return Err(self
                        .at(place, &format!("`{name}` is a table, with lines such as `{name}.card = ...`")));
                }
                (None, _) => self.pass_over(root, name, "a setting"),
            }
        }
        Ok(settings)
    }

    /// A job that the file leaves out has its usual key, unless the file gives that to another.
    fn bindings<T: Bindable>(&mut self, table: &dyn TableLike) -> Result<Bindings<T>, String> {
        let (mut bindings, mut given) = (Bindings::default(), Vec::new());
        for (name, item) in table.iter() {
            let Some(job) = T::JOBS.iter().position(|job| job.name == name) else {
                self.pass_over(table, name, &format!("one of the jobs in `{}`", T::TABLE));
                continue;
            };
            let wrong = |cause: String| self.at(item.span(), &format!("`{}.{name}`: {cause}", T::TABLE));
            let text = item.as_str().ok_or_else(|| wrong(format!("a {} is written in quotes", T::NOUN)))?;
            let is_none = ["", "none"].iter().any(|none| text.trim().eq_ignore_ascii_case(none));
            let control: Option<T> = if is_none { None } else { Some(text.parse().map_err(wrong)?) };
            match control.and_then(|control| bindings.job_of(control)) {
                Some(other) if given.contains(&other) => {
                    return Err(wrong(format!("{text} is given to `{}` too", T::JOBS[other].name)));
                }
                Some(other) => _ = bindings.assign(other, None),
                None => {}
            }
            bindings.assign(job, control);
            given.push(job);
        }
        Ok(bindings)
    }
}

fn read_value(setting: &Setting, item: &Item) -> Result<u8, String> {
    let value = match setting.kind {
        Kind::Switch | Kind::Inverted => item.as_bool().map(u8::from),
        Kind::Percentage { most, .. } => {
            item.as_integer().and_then(|number| number.try_into().ok()).filter(|&number| number <= most)
        }
        Kind::Choice(names) => item.as_str().and_then(|text| {
            names.iter().position(|name| name.eq_ignore_ascii_case(text.trim())).map(|place| place as u8)
        }),
    };
    value.ok_or_else(|| format!("`{}` may be {}", setting.name, values_of(setting.kind)))
}

fn values_of(kind: Kind) -> String {
    match kind {
        Kind::Switch | Kind::Inverted => "true or false".into(),
        Kind::Percentage { most, .. } => format!("a whole number from 0 to {most}"),
        Kind::Choice([others @ .., last]) => format!("\"{}\" or \"{last}\"", others.join("\", \"")),
        Kind::Choice([]) => String::new(),
    }
}

fn value_of(setting: &Setting, settings: &Settings) -> Value {
    let value = (setting.get)(settings);
    match setting.kind {
        Kind::Switch | Kind::Inverted => (value != 0).into(),
        Kind::Percentage { .. } => i64::from(value).into(),
        Kind::Choice(names) => names[usize::from(value)].into(),
    }
}

fn comment_on(setting: &Setting) -> String {
    match setting.kind {
        Kind::Switch | Kind::Inverted => format!("# {}.\n", setting.help),
        kind => format!("# {}: {}.\n", setting.help, values_of(kind)),
    }
}

/// Changes a value and keeps the comments round it, or adds it under `comment`.
fn put(table: &mut dyn TableLike, name: &str, mut value: Value, comment: &str) {
    if let Some(old) = table.get_mut(name).and_then(Item::as_value_mut) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
        return;
    }
    table.insert(name, Item::Value(value));
    if let Some(mut key) = table.key_mut(name).filter(|_| !comment.is_empty()) {
        key.leaf_decor_mut().set_prefix(comment);
    }
}

fn put_bindings<T: Bindable>(root: &mut Table, old: &Bindings<T>, new: &Bindings<T>) {
    for (job, name) in T::JOBS.iter().map(|job| job.name).enumerate().filter(|_| old != new) {
        // A job with none may have lost its usual one to another, and would get that back unless it is written.
        let is_unwritten = || root.get(T::TABLE).and_then(|table| table.get(name)).is_none();
        if old.get(job) == new.get(job) && (new.get(job) == T::JOBS[job].usual || !is_unwritten()) {
            continue;
        }
        // Under a heading, a setting that is later typed at the file's end would be taken for a job.
        let mut dotted = Table::new();
        dotted.set_dotted(true);
        if let Some(table) = root.entry(T::TABLE).or_insert(Item::Table(dotted)).as_table_like_mut() {
            put(table, name, new.text(job).into(), "");
        }
    }
}

fn write_bindings<T: Bindable>(
    f: &mut fmt::Formatter<'_>,
    bindings: &Bindings<T>,
    comment: &str,
) -> fmt::Result {
    writeln!(f, "\n# {comment}")?;
    let mut jobs = T::JOBS.iter().enumerate();
    jobs.try_for_each(|(n, job)| writeln!(f, "{}.{} = \"{}\"", T::TABLE, job.name, bindings.text(n)))
}

/// A new file. It explains itself, as it may be edited.
impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# Coverdisk's settings. A flag on the command line overrides one for a single run.")?;
        writeln!(f, "version = {VERSION}")?;
        for setting in table::all() {
            writeln!(f, "\n{}{} = {}", comment_on(setting), setting.name, value_of(setting, self))?;
        }
        write_bindings(f, &self.keys, "Such as \"F5\", \"Shift+F9\", \"Alt+S\", \"Insert\" or \"none\".")?;
        write_bindings(f, &self.gamepad, "By the names on an Xbox pad, or \"none\".")
    }
}

#[cfg(test)]
mod tests;
