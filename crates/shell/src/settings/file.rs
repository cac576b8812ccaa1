//! The text of `settings.toml`. A save changes only the values that differ, so the rest stays as it was typed.

use std::{fmt, ops::Range};

use coverdisk_records::decode_text;
use toml_edit::{Document, DocumentMut, Item, Key, Table, TableLike, Value};

use super::{
    Settings,
    table::{self, Kind, Setting},
};

const VERSION: i64 = 1;
/// The other settings last for one run.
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
        for setting in stored().filter(|setting| (setting.get)(&old) != (setting.get)(&new)) {
            put(root, setting.name, value_of(setting, &new), &format!("\n{}", comment_on(setting)));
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
            match (stored().find(|setting| setting.name == name), item.as_table_like()) {
                (Some(setting), _) => {
                    let value = read_value(setting, item).map_err(|cause| self.at(place, &cause))?;
                    (setting.set)(&mut settings, value);
                }
                (None, _) => self.pass_over(root, name, "a setting"),
            }
        }
        Ok(settings)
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

/// A new file. It explains itself, as it may be edited.
impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# Coverdisk's settings. A flag on the command line overrides one for a single run.")?;
        writeln!(f, "version = {VERSION}")?;
        for setting in stored() {
            writeln!(f, "\n{}{} = {}", comment_on(setting), setting.name, value_of(setting, self))?;
        }
        Ok(())
    }
}

fn stored() -> impl Iterator<Item = &'static Setting> {
    table::all().filter(|setting| IN_VERSION_1.contains(&setting.name))
}
