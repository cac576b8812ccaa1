//! From a word to an instruction, by the RISC-V unprivileged specification.

use std::fmt;

/// The registers' usual names.
pub const REGISTER_NAMES: [&str; 32] = [
    "zero", "ra", "sp", "gp", "tp", "t0", "t1", "t2", "s0", "s1", "a0", "a1", "a2", "a3", "a4", "a5", "a6",
    "a7", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11", "t3", "t4", "t5", "t6",
];

/// Every RV32IM operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Op {
    Lui, Auipc, Jal, Jalr,
    Beq, Bne, Blt, Bge, Bltu, Bgeu,
    Lb, Lh, Lw, Lbu, Lhu,
    Sb, Sh, Sw,
    Addi, Slti, Sltiu, Xori, Ori, Andi, Slli, Srli, Srai,
    Add, Sub, Sll, Slt, Sltu, Xor, Srl, Sra, Or, And,
    Mul, Mulh, Mulhsu, Mulhu, Div, Divu, Rem, Remu,
    Fence, Ecall, Ebreak, Wfi,
    Illegal,
}

/// A decoded instruction. It displays as assembly, with jumps relative to itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction {
    pub(crate) op: Op,
    pub(crate) rd: u8,
    pub(crate) rs1: u8,
    pub(crate) rs2: u8,
    /// Sign-extended; for an illegal instruction, the whole word.
    pub(crate) immediate: u32,
}

impl Instruction {
    /// Decodes any word, legal or not.
    pub fn decode(word: u32) -> Instruction {
        use Op::*;
        let bits = |low: u32, count: u32| word >> low & ((1 << count) - 1);
        let sign = |from: u32| (word.cast_signed() >> 31 << from).cast_unsigned();
        let i_type = sign(11) | bits(20, 11);
        let s_type = sign(11) | bits(25, 6) << 5 | bits(7, 5);
        let b_type = sign(12) | bits(7, 1) << 11 | bits(25, 6) << 5 | bits(8, 4) << 1;
        let j_type = sign(20) | bits(12, 8) << 12 | bits(20, 1) << 11 | bits(21, 10) << 1;
        let funct3 = bits(12, 3) as usize;
        let (op, immediate) = match (bits(0, 7), funct3, bits(25, 7)) {
            (0x37, ..) => (Lui, word & !0xFFF),
            (0x17, ..) => (Auipc, word & !0xFFF),
            (0x6F, ..) => (Jal, j_type),
            (0x67, 0, _) => (Jalr, i_type),
            (0x63, ..) => ([Beq, Bne, Illegal, Illegal, Blt, Bge, Bltu, Bgeu][funct3], b_type),
            (0x03, ..) => ([Lb, Lh, Lw, Illegal, Lbu, Lhu, Illegal, Illegal][funct3], i_type),
            (0x23, 0..=2, _) => ([Sb, Sh, Sw][funct3], s_type),
            (0x13, 1, 0x00) => (Slli, bits(20, 5)),
            (0x13, 5, 0x00) => (Srli, bits(20, 5)),
            (0x13, 5, 0x20) => (Srai, bits(20, 5)),
            (0x13, ..) => ([Addi, Illegal, Slti, Sltiu, Xori, Illegal, Ori, Andi][funct3], i_type),
            (0x33, _, 0x00) => ([Add, Sll, Slt, Sltu, Xor, Srl, Or, And][funct3], 0),
            (0x33, 0, 0x20) => (Sub, 0),
            (0x33, 5, 0x20) => (Sra, 0),
            (0x33, _, 0x01) => ([Mul, Mulh, Mulhsu, Mulhu, Div, Divu, Rem, Remu][funct3], 0),
            (0x0F, 0 | 1, _) => (Fence, 0),
            _ if word == 0x0000_0073 => (Ecall, 0),
            _ if word == 0x0010_0073 => (Ebreak, 0),
            _ if word == 0x1050_0073 => (Wfi, 0),
            _ => (Illegal, 0),
        };
        let immediate = if op == Illegal { word } else { immediate };
        Instruction { op, rd: bits(7, 5) as u8, rs1: bits(15, 5) as u8, rs2: bits(20, 5) as u8, immediate }
    }

    /// Whether it jumps and keeps the address to come back to.
    pub fn is_call(self) -> bool {
        matches!(self.op, Op::Jal | Op::Jalr) && self.rd != 0
    }

    /// Its assembly when it lies at `address`, with a jump's target as an address in hexadecimal.
    pub fn assembly_at(self, address: u32) -> String {
        let relative = self.to_string();
        match relative.split_once(", .") {
            Some((start, _)) => format!("{start}, {:x}", address.wrapping_add(self.immediate)),
            None => relative,
        }
    }
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Op::*;
        let name = format!("{:?}", self.op).to_lowercase();
        let [rd, rs1, rs2] = [self.rd, self.rs1, self.rs2].map(|number| REGISTER_NAMES[usize::from(number)]);
        let number = self.immediate.cast_signed();
        match self.op {
            Lui | Auipc => write!(f, "{name} {rd}, {:#x}", self.immediate >> 12),
            Jal => write!(f, "{name} {rd}, .{number:+}"),
            Beq | Bne | Blt | Bge | Bltu | Bgeu => write!(f, "{name} {rs1}, {rs2}, .{number:+}"),
            Jalr | Lb | Lh | Lw | Lbu | Lhu => write!(f, "{name} {rd}, {number}({rs1})"),
            Sb | Sh | Sw => write!(f, "{name} {rs2}, {number}({rs1})"),
            Addi | Slti | Sltiu | Xori | Ori | Andi | Slli | Srli | Srai => {
                write!(f, "{name} {rd}, {rs1}, {number}")
            }
            Fence | Ecall | Ebreak | Wfi => f.write_str(&name),
            Illegal => write!(f, ".word {:#010x}", self.immediate),
            _ => write!(f, "{name} {rd}, {rs1}, {rs2}"),
        }
    }
}
