//! Today's layout: `CVDSTATE`, a 16-bit version, and a [section](crate::sections) for each record.

use super::{BadState, records::Saved};
use crate::sections::{BadSection, Reader, Writer};

const START: &[u8] = b"CVDSTATE\x02\x00";

pub fn write(saved: &Saved) -> Vec<u8> {
    let mut bytes = START.to_vec();
    let mut sections = Writer::new(&mut bytes);
    sections.record(b"PROC", &saved.cpu);
    sections.record(b"VIDE", &saved.video);
    sections.record(b"BLIT", &saved.blitter);
    sections.record(b"BEEP", &saved.beeper);
    sections.record(b"KEYS", &saved.keyboard);
    sections.record(b"MOUS", &saved.mouse);
    sections.record(b"CLOK", &saved.clock);
    sections.record(b"TEXT", &saved.text);
    sections.record(b"SRCH", &saved.searches);
    sections.record(b"RUNS", &saved.run);
    if let Some(hardware_2) = &saved.hardware_2 {
        sections.record(b"HW_2", hardware_2);
    }
    for (address, run) in &saved.memory {
        sections.bytes(b"MEMO", &[&address.to_le_bytes(), run]);
    }
    bytes
}

pub fn read(bytes: &[u8]) -> Result<Saved<'_>, BadState> {
    let unknown = || BadState("it starts as neither version 1 nor version 2 does".into());
    let mut sections = Reader::new(bytes.strip_prefix(START).ok_or_else(unknown)?)?;
    let saved = Saved {
        cpu: sections.record(b"PROC")?,
        video: sections.record(b"VIDE")?,
        blitter: sections.record(b"BLIT")?,
        beeper: sections.record(b"BEEP")?,
        keyboard: sections.record(b"KEYS")?,
        mouse: sections.record(b"MOUS")?,
        clock: sections.record(b"CLOK")?,
        text: sections.record(b"TEXT")?,
        searches: sections.record(b"SRCH")?,
        run: sections.record(b"RUNS")?,
        hardware_2: sections.all_records(b"HW_2")?.pop(),
        memory: sections.all_bytes(b"MEMO").into_iter().map(memory_run).collect::<Result<_, _>>()?,
    };
    sections.finish()?;
    Ok(saved)
}

fn memory_run(section: &[u8]) -> Result<(u32, &[u8]), BadSection> {
    let too_short = || BadSection::Unreadable("MEMO".into(), "it has no address".into());
    let (&address, run) = section.split_first_chunk().ok_or_else(too_short)?;
    Ok((u32::from_le_bytes(address), run))
}
