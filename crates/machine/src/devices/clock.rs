//! Time, sleep, and whether the cartridge is waiting for the person.
//!
//! | Register  | Bytes | Use                                                    |
//! | --------- | ----- | ------------------------------------------------------ |
//! | `FRAME`   | 4     | read: frames since power-on                            |
//! | `CYCLE`   | 4     | read: cycles since power-on                            |
//! | `ALARM`   | 4     | write: the cycle at which the next `wfi` ends          |
//! | `SEED`    | 4     | read: a number fixed at power-on                       |
//! | `WAITING` | 1     | write 1: waiting for the person, for this frame only   |

use coverdisk_abi::{
    CYCLES_PER_FRAME,
    register::{ALARM, CYCLE, FRAME, SEED, WAITING},
};

use super::{byte_of, set_byte_of};

#[derive(Clone, Debug, Default)]
pub struct Clock {
    pub cycle: u64,
    /// The frame under way. A slow device can push `cycle` past its end, but no frame is ever skipped.
    pub frame: u32,
    pub waiting: bool,
    /// Whether the processor is sleeping out the frame.
    pub asleep: bool,
    pub seed: u32,
    pub alarm: [u8; 4],
    pub alarm_is_set: bool,
}

impl Clock {
    pub fn new(seed: u32) -> Self {
        Clock { seed, ..Clock::default() }
    }

    pub fn read(&self, address: u32) -> u8 {
        let registers = [
            (FRAME, self.frame),
            (CYCLE, self.cycle as u32),
            (SEED, self.seed),
            (WAITING, self.waiting.into()),
        ];
        registers.iter().find_map(|&(first, value)| byte_of(value.to_le_bytes(), first, address)).unwrap_or(0)
    }

    pub fn write(&mut self, address: u32, byte: u8) {
        if address == WAITING {
            self.waiting = byte & 1 == 1;
        }
        self.alarm_is_set |= set_byte_of(&mut self.alarm, ALARM, address, byte);
    }

    pub fn frame_end(&self) -> u64 {
        (u64::from(self.frame) + 1) * u64::from(CYCLES_PER_FRAME)
    }

    pub fn cycles_into_frame(&self) -> u32 {
        (self.cycle % u64::from(CYCLES_PER_FRAME)) as u32
    }

    /// Passes the time until the alarm or the end of the frame. An alarm that is already past doesn't wait.
    pub fn sleep(&mut self) {
        let until_alarm = u32::from_le_bytes(self.alarm).wrapping_sub(self.cycle as u32).cast_signed();
        let alarm = if self.alarm_is_set { self.cycle + until_alarm.max(0) as u64 } else { u64::MAX };
        self.alarm_is_set = false;
        self.asleep = alarm >= self.frame_end();
        self.cycle = self.cycle.max(alarm.min(self.frame_end()));
    }
}
