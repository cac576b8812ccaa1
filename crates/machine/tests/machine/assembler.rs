//! Just enough of an assembler, written from the specification's tables and sharing nothing with the decoder.

use coverdisk_abi::{map::ROM, syscall::Syscall};
use coverdisk_machine::{Machine, NoServices, Rom, State};

pub const T0: u32 = 5;
pub const T1: u32 = 6;
pub const A0: u32 = 10;
pub const A7: u32 = 17;
pub const ECALL: u32 = 0x0000_0073;
pub const WFI: u32 = 0x1050_0073;

pub fn r_type(funct7: u32, funct3: u32, rd: u32, rs1: u32, rs2: u32) -> u32 {
    funct7 << 25 | rs2 << 20 | rs1 << 15 | funct3 << 12 | rd << 7 | 0x33
}

pub fn i_type(opcode: u32, funct3: u32, rd: u32, rs1: u32, immediate: i32) -> u32 {
    (immediate as u32) << 20 | rs1 << 15 | funct3 << 12 | rd << 7 | opcode
}

pub fn store(funct3: u32, base: u32, source: u32, offset: i32) -> u32 {
    let n = offset as u32;
    (n >> 5) << 25 | source << 20 | base << 15 | funct3 << 12 | (n & 31) << 7 | 0x23
}

pub fn branch(funct3: u32, rs1: u32, rs2: u32, offset: i32) -> u32 {
    let n = offset as u32;
    (n >> 12 & 1) << 31
        | (n >> 5 & 63) << 25
        | rs2 << 20
        | rs1 << 15
        | funct3 << 12
        | (n >> 1 & 15) << 8
        | (n >> 11 & 1) << 7
        | 0x63
}

pub fn jal(rd: u32, offset: i32) -> u32 {
    let n = offset as u32;
    (n >> 20 & 1) << 31 | (n >> 1 & 1023) << 21 | (n >> 11 & 1) << 20 | (n >> 12 & 255) << 12 | rd << 7 | 0x6F
}

#[derive(Clone, Default)]
pub struct Program(pub Vec<u32>);

impl Program {
    pub fn then(&mut self, word: u32) -> &mut Self {
        self.0.push(word);
        self
    }

    pub fn set(&mut self, rd: u32, value: u32) -> &mut Self {
        self.then(value.wrapping_add(0x800) & !0xFFF | rd << 7 | 0x37).then(i_type(
            0x13,
            0,
            rd,
            rd,
            value as i32,
        ))
    }

    pub fn poke(&mut self, address: u32, byte: u8) -> &mut Self {
        self.set(T0, address).set(T1, byte.into()).then(store(0, T0, T1, 0))
    }

    pub fn poke_word(&mut self, address: u32, word: u32) -> &mut Self {
        self.set(T0, address).set(T1, word).then(store(2, T0, T1, 0))
    }

    pub fn call(&mut self, syscall: Syscall, arguments: &[u32]) -> &mut Self {
        for (register, &value) in (A0..).zip(arguments) {
            self.set(register, value);
        }
        self.set(A7, syscall as u32).then(ECALL)
    }

    pub fn repeat(&mut self) -> &mut Self {
        self.then(jal(0, -4 * self.0.len() as i32))
    }

    pub fn rest(&mut self) -> &mut Self {
        self.then(WFI).then(jal(0, -4))
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|word| word.to_le_bytes()).collect()
    }

    /// As an ELF file that both Linux and the machine load: the code in ROM, and zeros in `data`.
    pub fn elf(&self, data: coverdisk_abi::map::Region) -> Vec<u8> {
        let code = self.bytes();
        let header =
            [0x464C_457F, 0x01_0101, 0, 0, 243 << 16 | 2, 1, ROM.start, 52, 0, 0, 32 << 16 | 52, 2, 0];
        let text = [1, 0x1000, ROM.start, ROM.start, code.len() as u32, code.len() as u32, 5, 0x1000];
        let zeros = [1, 0, data.start, data.start, 0, data.size, 6, 0x1000];
        let mut file = Program([&header[..], &text, &zeros].concat()).bytes();
        file.resize(0x1000, 0);
        [file, code].concat()
    }

    pub fn run(&self, frames: u32) -> Machine {
        let mut machine = Machine::new(Rom::bare(&self.bytes()).unwrap(), 0);
        (0..frames).for_each(|_| machine.run_frame(&mut NoServices));
        machine
    }

    pub fn fault(&self) -> String {
        match self.run(1).state() {
            State::Faulted(fault) => fault.reason.clone(),
            other => panic!("no fault: {other:?}"),
        }
    }
}
