//! What a link asks for: a game or a position after its `#`, and the command line's options after its `?`.

use std::{fmt::Display, str::FromStr};

use anyhow::{Context, anyhow, bail, ensure};
use coverdisk_console::{Disk, Options};
use coverdisk_records::Record;
use coverdisk_rules::{
    Game,
    hex::{MAX_SIZE, MIN_SIZE},
};
use coverdisk_shell::{
    opened::Opened,
    settings::{PicturePath, Settings},
};

/// `fragment` has had its escapes undone. `None` is a link to no game.
pub fn target(fragment: &str, disk: &Disk) -> anyhow::Result<Option<Opened>> {
    let name = match fragment.trim() {
        "" => return Ok(None),
        line if line.contains('=') => {
            let record = Record::from_line(line)?;
            ensure!(disk.find(record.game().name()).is_some(), "{} is not on the disk", record.game());
            return Ok(Some(Opened::Games(record.into())));
        }
        name if disk.find(name).is_some() => name,
        name => name.parse::<Game>()?.name(),
    };
    let cartridge = disk.find(name).with_context(|| format!("{name} is not on the disk"))?;
    Ok(Some(Opened::Cartridge(cartridge.clone())))
}

/// Heeds one of a link's options. Other names are passed over, as sites add their own to the links that they show.
pub fn apply(name: &str, value: &str, options: &mut Options, settings: &mut Settings) -> anyhow::Result<()> {
    let switch = || match value {
        "on" | "" => Ok(true),
        "off" => Ok(false),
        _ => Err(anyhow!("it may be on or off")),
    };
    match name {
        "seed" => options.seed = parse(value)?,
        "level" => options.level = Some(level(value)?),
        "size" => options.size = Some(size(value)?),
        "rules" => options.rules = Some(parse(value)?),
        "loading" => options.loading = switch()?,
        "demo" => options.demo = switch()?,
        "pace" => settings.wait = switch()?,
        "flashing" => settings.flashing = switch()?,
        "authentic" => settings.authentic = switch()?,
        "mute" => settings.mute = switch()?,
        "display" => settings.display = parse(value)?,
        "picture" => {
            settings.picture = match value {
                "auto" => PicturePath::Auto,
                "gpu" => PicturePath::Gpu,
                "software" => PicturePath::Software,
                _ => bail!("it may be auto, gpu or software"),
            }
        }
        _ => {}
    }
    Ok(())
}

fn level(value: &str) -> anyhow::Result<String> {
    let top = Game::ALL.into_iter().map(Game::top_level).max().unwrap_or(1);
    let is_a_level = value.parse().is_ok_and(|level: u8| (1..=top).contains(&level));
    let is_a_name = ["max", "even"].iter().any(|name| value.eq_ignore_ascii_case(name));
    ensure!(is_a_level || is_a_name, "a level is from 1 to {top}, or max, or even");
    Ok(value.to_lowercase())
}

fn size(value: &str) -> anyhow::Result<u8> {
    let size = value.parse().ok().filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size));
    size.with_context(|| format!("a size is from {MIN_SIZE} to {MAX_SIZE}"))
}

fn parse<T: FromStr<Err: Display>>(value: &str) -> anyhow::Result<T> {
    value.parse().map_err(|error| anyhow!("{error}"))
}
