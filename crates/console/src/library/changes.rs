//! Renaming, exporting, deleting and undeleting. Each gives a sentence for the person, whichever way it went.
//!
//! Nothing is erased: the third game to be deleted moves from `records/hex-0007.txt` to `deleted/3-hex-0007.txt`.

use coverdisk_records::{MAX_BYTES, Notation, decode_text, write_as};
use coverdisk_rules::Game;

use super::{ListedGame, catalogue::RECORDS, details::renamed};
use crate::storage::{Storage, first_free};

const DELETED: &str = "deleted";

pub fn rename(storage: &mut dyn Storage, game: &mut ListedGame, name: &str) -> Result<String, String> {
    let (file, name) = (own_file(game)?, name.trim());
    let bytes = storage.read(file, MAX_BYTES as u64).ok().flatten().ok_or("Its file has gone.")?;
    let text = decode_text(&bytes).ok().and_then(|text| renamed(&text, name));
    storage.write(file, text.ok_or("Its file is another program's, and has no place for a name.")?.into());
    game.details.name = name.into();
    Ok("Renamed.".into())
}

/// Writes the notation that other programs use for the game, unless that would lose something.
pub fn export(storage: &mut dyn Storage, game: &ListedGame) -> Result<String, String> {
    let record = &game.record;
    let is_exact = |notation: &Notation| notation.holds(record.game()) && notation.caveats(record).is_empty();
    let notation = [Notation::Sgf, Notation::Pgn, Notation::OpenTafl].into_iter().find(is_exact);
    let notation = notation.unwrap_or(Notation::Plain);
    let text = write_as(std::slice::from_ref(record), notation)
        .map_err(|cause| format!("It can't be exported: {cause}."))?;
    let words: Vec<&str> = game
        .name()
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(8)
        .collect();
    let stem = [&[record.game().name()], &words[..]].concat().join("-").to_lowercase();
    let name = format!("{}.{}", &stem[..stem.len().min(64)], notation.extension());
    let place =
        storage.export(&name, text.into()).map_err(|cause| format!("It can't be exported: {cause}."))?;
    Ok(format!("Saved as {place}"))
}

pub fn delete(storage: &mut dyn Storage, game: &ListedGame) -> Result<String, String> {
    let file = own_file(game)?;
    let number = deleted(storage, None).last().map_or(1, |(number, _)| number.saturating_add(1));
    let name = file.rsplit('/').next().unwrap_or(file);
    let kind = game.record.game().name();
    // A file that the person put there may have any name, and undeleting needs to know its game.
    let prefix = if name.starts_with(&format!("{kind}-")) { String::new() } else { format!("{kind}-") };
    let moved = storage.rename(file, &format!("{DELETED}/{number}-{prefix}{name}"));
    moved.map_err(|cause| format!("It can't be deleted: {cause}."))?;
    Ok("Deleted. Undo brings it back.".into())
}

/// Gives the name that the file has now.
pub fn undelete(storage: &mut dyn Storage, kind: Option<Game>) -> Result<String, String> {
    let (number, name) = deleted(storage, kind).pop().ok_or("No game has been deleted.")?;
    let (mut file, taken) = (format!("{RECORDS}/{name}"), storage.list(RECORDS));
    if taken.contains(&file) {
        let (game, extension) =
            (name.split('-').next().unwrap_or(&name), name.rsplit('.').next().unwrap_or("txt"));
        file = first_free(&format!("{RECORDS}/{game}.{extension}"), taken);
    }
    let moved = storage.rename(&format!("{DELETED}/{number}-{name}"), &file);
    moved.map(|()| file).map_err(|cause| format!("It can't be brought back: {cause}."))
}

/// The number and the former name of each deleted file, in the order that they were deleted.
pub fn deleted(storage: &mut dyn Storage, kind: Option<Game>) -> Vec<(u32, String)> {
    let parse = |file: &String| {
        let (number, name) = file.rsplit('/').next()?.split_once('-')?;
        let is_wanted = kind.is_none_or(|kind| name.split('-').next() == Some(kind.name()));
        Some((number.parse().ok().filter(|_| is_wanted)?, name.into()))
    };
    let mut files: Vec<_> = storage.list(DELETED).iter().filter_map(parse).collect();
    files.sort_unstable();
    files
}

fn own_file(game: &ListedGame) -> Result<&str, String> {
    match game.place {
        None => Ok(&game.file),
        Some(_) => Err("It shares a file with other games, so it is left as it is.".into()),
    }
}
