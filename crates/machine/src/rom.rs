//! Cartridges: reading an image or an ELF file, and sealing an image with its checksum.

use std::sync::Arc;

use coverdisk_abi::{
    HARDWARE_VERSION,
    header::{self, FORMAT_VERSION, Header, MAGIC},
    map::{HIGH_ROM, ROM, Region},
};
use elf::{ElfBytes, abi, endian::LittleEndian, file::Class};

use crate::Instruction;

const HEADER_BYTES: usize = size_of::<Header>();

/// A cartridge that has been checked. Copies are cheap.
#[derive(Clone, Debug)]
pub struct Rom {
    header: Header,
    entry: u32,
    image: Arc<[u8]>,
    decoded: Arc<[Instruction]>,
}

/// Why a file is not a cartridge.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRom {
    /// It doesn't start as a ROM or an ELF file does.
    #[error("not a cartridge: the bytes at offset 0 are neither \"COVERDSK\" nor an ELF file's")]
    NotACartridge,
    /// It is not as long as it should be.
    #[error("the image is damaged: it ends at byte {actual}, and should end at byte {expected}")]
    WrongLength {
        /// Its length.
        actual: usize,
        /// What its header says.
        expected: usize,
    },
    /// It doesn't fit.
    #[error(
        "the image is {0} bytes long, and the machine has room for {low}, or {high} if the header asks for hardware 2",
        low = ROM.size,
        high = HIGH_ROM.size
    )]
    TooLarge(usize),
    /// Its bytes have changed since it was sealed.
    #[error(
        "the image is damaged: its checksum is {actual:08x}, and the header at byte 16 says {expected:08x}"
    )]
    WrongChecksum {
        /// What its bytes come to.
        actual: u32,
        /// What its header says.
        expected: u32,
    },
    /// Its header is of an unknown format.
    #[error("the header at byte 8 gives format {0}, and this Coverdisk reads format {FORMAT_VERSION}")]
    UnknownFormat(u16),
    /// It needs a later machine.
    #[error(
        "the header at byte 10 asks for hardware version {0}, and this Coverdisk has version {HARDWARE_VERSION}"
    )]
    NewerHardware(u16),
    /// It is an ELF file that can't be loaded.
    #[error("the ELF file can't be loaded: {0}")]
    Elf(String),
}

impl Rom {
    /// The largest file worth reading: an ELF file may carry debugging tables far bigger than its image.
    pub const MAX_FILE_BYTES: u64 = 32 * 1024 * 1024;

    /// Whether a file starts as a ROM or an ELF file does, damaged or not.
    pub fn has_magic(file: &[u8]) -> bool {
        file.starts_with(&MAGIC) || file.starts_with(&abi::ELFMAGIC)
    }

    /// The first release's name for [`Rom::has_magic`].
    #[deprecated = "renamed to `has_magic`"]
    pub fn is_meant(file: &[u8]) -> bool {
        Rom::has_magic(file)
    }

    /// Reads a ROM image, or an ELF file linked for the machine, with or without a header.
    pub fn load(file: &[u8]) -> Result<Rom, BadRom> {
        if !file.starts_with(&abi::ELFMAGIC) {
            return Rom::with_header(file);
        }
        let (image, entry) = flatten(file)?;
        let rom = if image.starts_with(&MAGIC) { Rom::with_header(&image)? } else { Rom::bare(&image)? };
        Ok(Rom { entry, ..rom })
    }

    /// Code with no header, which starts at its first byte and is given hardware 1.
    pub fn bare(code: &[u8]) -> Result<Rom, BadRom> {
        Rom::new(Header::new("Untitled", "", ""), ROM.start, code)
    }

    fn new(header: Header, entry: u32, code: &[u8]) -> Result<Rom, BadRom> {
        let room = if has_high_memory(&header) { HIGH_ROM } else { ROM };
        if code.len() > room.size as usize {
            return Err(BadRom::TooLarge(code.len()));
        }
        let decoded =
            code.as_chunks().0.iter().map(|&word| Instruction::decode(u32::from_le_bytes(word))).collect();
        Ok(Rom { header, entry, image: code.into(), decoded })
    }

    fn with_header(image: &[u8]) -> Result<Rom, BadRom> {
        if !image.starts_with(&MAGIC) {
            return Err(BadRom::NotACartridge);
        }
        let wrong_length = |expected| BadRom::WrongLength { actual: image.len(), expected };
        let header: Header =
            bytemuck::pod_read_unaligned(image.get(..HEADER_BYTES).ok_or(wrong_length(HEADER_BYTES))?);
        if header.format != FORMAT_VERSION {
            return Err(BadRom::UnknownFormat(header.format));
        }
        if header.hardware > HARDWARE_VERSION {
            return Err(BadRom::NewerHardware(header.hardware));
        }
        if header.length != 0 || header.checksum != 0 {
            if header.length as usize != image.len() {
                return Err(wrong_length(header.length as usize));
            }
            let actual = checksum(header, image);
            if actual != header.checksum {
                return Err(BadRom::WrongChecksum { actual, expected: header.checksum });
            }
        }
        Rom::new(header, ROM.start + HEADER_BYTES as u32, image)
    }

    /// The image as a ROM file, with its length, checksum and the fingerprint of its `sources` filled in.
    /// `None` when it doesn't start with a header and then its first instruction.
    pub fn sealed(&self, sources: u32) -> Option<Vec<u8>> {
        if !self.image.starts_with(&MAGIC) || self.entry != ROM.start + HEADER_BYTES as u32 {
            return None;
        }
        let mut header = Header { length: self.image.len() as u32, sources, ..self.header };
        header.checksum = checksum(header, &self.image);
        Some([bytemuck::bytes_of(&header), &self.image[HEADER_BYTES..]].concat())
    }

    /// What it says about itself.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// Its name.
    pub fn title(&self) -> &str {
        header::text(&self.header.title)
    }

    /// The bytes that appear in the machine's ROM.
    pub fn image(&self) -> &[u8] {
        &self.image
    }

    pub(crate) fn entry(&self) -> u32 {
        self.entry
    }

    /// The version of the hardware that it is given.
    pub(crate) fn hardware(&self) -> u16 {
        self.header.hardware.max(1)
    }

    pub(crate) fn has_high_memory(&self) -> bool {
        has_high_memory(&self.header)
    }

    /// The instructions that show in low ROM.
    pub(crate) fn low_code(&self) -> &[Instruction] {
        self.decoded.get(..ROM.size as usize / 4).unwrap_or(&self.decoded)
    }

    /// The instructions that show in high ROM.
    pub(crate) fn high_code(&self) -> &[Instruction] {
        if self.has_high_memory() { &self.decoded } else { &[] }
    }
}

fn has_high_memory(header: &Header) -> bool {
    header.hardware >= 2
}

fn checksum(header: Header, image: &[u8]) -> u32 {
    let mut crc = crc32fast::Hasher::new();
    crc.update(bytemuck::bytes_of(&Header { checksum: 0, ..header }));
    crc.update(&image[HEADER_BYTES..]);
    crc.finalize()
}

/// Lays an ELF file's segments out at their load addresses, and gives its entry point.
fn flatten(file: &[u8]) -> Result<(Vec<u8>, u32), BadRom> {
    let unreadable = |error: elf::ParseError| BadRom::Elf(error.to_string());
    let elf = ElfBytes::<LittleEndian>::minimal_parse(file).map_err(unreadable)?;
    if elf.ehdr.class != Class::ELF32 || elf.ehdr.e_machine != abi::EM_RISCV {
        return Err(BadRom::Elf("it is not for 32-bit RISC-V".into()));
    }
    if elf.ehdr.e_flags & abi::EF_RISCV_RVC != 0 {
        return Err(BadRom::Elf("it uses compressed instructions; build it for rv32im".into()));
    }
    let (mut image, rom) = (Vec::new(), linked_for(&elf));
    let segments = elf.segments().into_iter().flatten();
    for segment in segments.filter(|segment| segment.p_type == abi::PT_LOAD && segment.p_filesz > 0) {
        let bytes = elf.segment_data(&segment).map_err(unreadable)?;
        if !rom.holds(segment.p_paddr as u32, bytes.len() as u32) {
            let (start, end) = (rom.start, rom.end());
            return Err(BadRom::Elf(format!(
                "the segment at {:#x} is not within ROM, {start:#x} to {end:#x}",
                segment.p_paddr
            )));
        }
        let offset = (segment.p_paddr as u32 - rom.start) as usize;
        image.resize(image.len().max(offset + bytes.len()), 0);
        image[offset..][..bytes.len()].copy_from_slice(bytes);
    }
    let entry = elf.ehdr.e_entry as u32;
    if !(ROM.holds(entry, 4) || rom.holds(entry, 4)) || !entry.is_multiple_of(4) {
        return Err(BadRom::Elf(format!("its entry point, {entry:#x}, is not an instruction in ROM")));
    }
    Ok((image, entry))
}

/// Which ROM an ELF file is linked for: the high one, if it has a header there that asks for it.
fn linked_for(elf: &ElfBytes<LittleEndian>) -> Region {
    let header = elf.segments().into_iter().flatten().find_map(|segment| {
        let is_first = segment.p_type == abi::PT_LOAD && segment.p_paddr == HIGH_ROM.start.into();
        let bytes = elf.segment_data(&segment).ok().filter(|bytes| is_first && bytes.starts_with(&MAGIC))?;
        bytes.get(..HEADER_BYTES).map(bytemuck::pod_read_unaligned)
    });
    if header.is_some_and(|header| has_high_memory(&header)) { HIGH_ROM } else { ROM }
}
