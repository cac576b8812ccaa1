//! `ecall`: checking a cartridge's arguments, and carrying its requests to the [`Services`].
//!
//! Every call costs cycles in proportion to the host's work, so a flood of them only wastes the
//! cartridge's own frame.

use std::sync::Arc;

use bytemuck::{Pod, bytes_of, cast_slice};
use coverdisk_abi::{
    coach::{self, MAX_PIECE},
    label::{self, MAX_LABELS, MAX_TEXT, Role, Shape},
    library::{self, Action, Filing, MAX_ENTRIES, MAX_NAME, REFUSED, Source},
    modem::MAX_COMMAND,
    search::{MAX_SEARCHES, Purpose, Request},
    syscall::{MAX_LINE, NONE, SyscallId, Text},
};

use crate::{
    Answer, Cause, Destination, FiledGame, Label, Labels, LibraryRequest, Query, Question, Services,
    TimeLimit, call_log::CallLog, memory::Memory,
};

const CALL_CYCLES: u64 = 200;
/// For the calls that make the host replay a game.
const REPLAY_CYCLES: u64 = 32_000;

/// Why a syscall doesn't return.
pub enum Halt {
    Leave(Destination),
    Fault(String),
}

impl From<Cause> for Halt {
    fn from(cause: Cause) -> Halt {
        Halt::Fault(format!("{cause} in a syscall"))
    }
}

fn refuse<T>(reason: String) -> Result<T, Halt> {
    Err(Halt::Fault(reason))
}

#[derive(Clone, Debug)]
pub struct Search {
    pub handle: u32,
    pub query: Query,
    pub answer: Arc<Answer>,
}

/// What syscalls leave behind them.
#[derive(Clone, Debug, Default)]
pub struct Syscalls {
    pub labels: Arc<Labels>,
    pub moves: String,
    /// A game line that the person opened and the cartridge has not yet taken.
    pub record: Option<String>,
    pub log: CallLog,
    pub searches: Vec<Search>,
    pub last_handle: u32,
}

/// The cartridge's memory, with a meter on it.
pub struct Port<'a> {
    memory: &'a mut Memory,
    /// The version of the hardware that the cartridge asked for.
    hardware: u16,
    pub cycles: u64,
}

impl<'a> Port<'a> {
    pub fn new(memory: &'a mut Memory, hardware: u16) -> Self {
        Port { memory, hardware, cycles: CALL_CYCLES }
    }

    fn read(&mut self, address: u32, length: u32) -> Result<&[u8], Cause> {
        let bytes = self.memory.read(address, length)?;
        self.cycles += u64::from(length / 4);
        Ok(bytes)
    }

    fn record<T: Pod>(&mut self, address: u32) -> Result<T, Cause> {
        self.read(address, size_of::<T>() as u32).map(bytemuck::pod_read_unaligned)
    }

    /// Control characters become spaces, so that no cartridge can command a terminal.
    fn text(&mut self, Text { address, length }: Text, limit: u32) -> Result<String, Halt> {
        if length > limit {
            return refuse(format!("a syscall was given {length} bytes of text, and takes at most {limit}"));
        }
        let text = String::from_utf8_lossy(self.read(address, length)?);
        Ok(if text.contains(char::is_control) { text.replace(char::is_control, " ") } else { text.into() })
    }

    fn write(&mut self, address: u32, bytes: &[u8]) -> Result<u32, Halt> {
        self.memory.write(address, bytes)?;
        self.cycles += bytes.len() as u64 / 4;
        Ok(0)
    }

    /// Writes as many of `items` as there is room for, and gives how many there are.
    fn write_some<T: Pod>(&mut self, address: u32, capacity: u32, items: &[T]) -> Result<u32, Halt> {
        self.write(address, cast_slice(&items[..items.len().min(capacity as usize)]))?;
        Ok(items.len() as u32)
    }

    fn label(&mut self, address: u32) -> Result<Label, Halt> {
        let record: label::Label = self.record(address)?;
        let (Some(role), Some(shape)) =
            (Role::from_number(record.role.into()), Shape::from_number(record.shape.into()))
        else {
            return refuse(format!("no label has role {} and shape {}", record.role, record.shape));
        };
        let label::Label { flags, column, row, colour, .. } = record;
        let (text, detail) = (self.text(record.text, MAX_TEXT)?, self.text(record.detail, MAX_TEXT)?);
        Ok(Label { role, text, detail, area: record.area.limited(), flags, column, row, shape, colour })
    }

    fn library_request(&mut self, address: u32) -> Result<LibraryRequest, Halt> {
        let record: library::Request = self.record(address)?;
        let (Some(action), Some(source)) =
            (Action::from_number(record.action.into()), Source::from_number(record.source.into()))
        else {
            return refuse(format!("the library has no action {} on list {}", record.action, record.source));
        };
        if record.count > MAX_ENTRIES {
            return refuse(format!("{} entries are more than {MAX_ENTRIES}", record.count));
        }
        let (first, count) = (record.first as usize, record.count.into());
        let text = self.text(record.text, MAX_NAME as u32)?;
        Ok(LibraryRequest { action, source, first, count, game: record.game, text })
    }
}

impl Syscalls {
    pub fn call(
        &mut self,
        number: u32,
        arguments: [u32; 4],
        frame: u32,
        port: &mut Port,
        services: &mut dyn Services,
    ) -> Result<u32, Halt> {
        let Some(syscall) = SyscallId::from_number(number).filter(|id| id.hardware() <= port.hardware) else {
            return refuse(format!("no syscall {number}"));
        };
        let result = self.serve(syscall, arguments, port, services)?;
        self.log.add(frame, syscall, arguments, result);
        Ok(result)
    }

    fn serve(
        &mut self,
        syscall: SyscallId,
        arguments: [u32; 4],
        port: &mut Port,
        services: &mut dyn Services,
    ) -> Result<u32, Halt> {
        let [a0, a1, a2, a3] = arguments;
        let text = Text { address: a0, length: a1 };
        match syscall {
            SyscallId::Quit => return Err(Halt::Leave(Destination::Menu)),
            SyscallId::Panic => {
                return refuse(port.text(Text { length: a1.min(MAX_TEXT), ..text }, MAX_TEXT)?);
            }
            SyscallId::ReadOption => {
                let value = services.option(&port.text(text, MAX_TEXT)?);
                return value.map_or(Ok(NONE), |value| port.write_some(a2, a3, value.as_bytes()));
            }
            SyscallId::ShowLabels if a1 > MAX_LABELS => {
                return refuse(format!("{a1} labels are more than {MAX_LABELS}"));
            }
            SyscallId::ShowLabels => {
                let addresses = (0..a1).map(|n| a0.wrapping_add(n * size_of::<label::Label>() as u32));
                self.labels =
                    Arc::new(addresses.map(|address| port.label(address)).collect::<Result<_, _>>()?);
            }
            SyscallId::ShowMoves => self.moves = port.text(text, MAX_LINE)?,
            SyscallId::TakeRecord => {
                let length = self.record.as_ref().map_or(NONE, |line| line.len() as u32);
                if let Some(line) = self.record.take_if(|_| length <= a1) {
                    port.write(a0, line.as_bytes())?;
                }
                return Ok(length);
            }
            SyscallId::FileRecord => {
                port.cycles += REPLAY_CYCLES;
                services.file_record(&port.text(text, MAX_LINE)?);
            }
            SyscallId::FileGame => {
                port.cycles += REPLAY_CYCLES;
                let Filing { game, seconds, levels } = port.record(a0)?;
                services.file_game(&FiledGame { line: port.text(game, MAX_LINE)?, seconds, levels });
            }
            SyscallId::UseLibrary => {
                port.cycles += REPLAY_CYCLES;
                return match services.use_library(&port.library_request(a0)?) {
                    Ok(reply) => port.write_some(a1, a2, &reply),
                    Err(reason) => Ok(REFUSED | port.write_some(a1, a2, reason.as_bytes())?),
                };
            }
            SyscallId::AskCoach => {
                port.cycles += REPLAY_CYCLES;
                let (coach::Request { ticket, question }, capacity) = (port.record(a0)?, a3.min(MAX_PIECE));
                let reply = services.ask_coach(ticket, &port.text(question, MAX_LINE)?, capacity as usize);
                port.write(a1, bytes_of(&reply.status))?;
                return Ok(port.write_some(a2, capacity, &reply.text)?.min(capacity));
            }
            SyscallId::EndCoach => services.end_coach(a0),
            SyscallId::CommandModem => {
                port.cycles += REPLAY_CYCLES;
                services.command_modem(&port.text(text, MAX_COMMAND)?);
            }
            SyscallId::ReadModem => {
                let Some(reply) = services.read_modem(a0) else { return Ok(NONE) };
                port.cycles += reply.len() as u64 / 4;
                return port.write_some(a1, a2, &reply);
            }
            SyscallId::ReadCartridge => {
                return services
                    .cartridge(a0 as usize)
                    .map_or(Ok(NONE), |header| port.write(a1, bytes_of(&header)));
            }
            SyscallId::StartCartridge if services.cartridge(a0 as usize).is_none() => {
                return refuse(format!("no cartridge {a0}"));
            }
            SyscallId::StartCartridge => {
                return Err(Halt::Leave(Destination::Cartridge { index: a0 as usize, demo: a1 != 0 }));
            }
            SyscallId::StartSearch => {
                return self.start_search(port.record(a0)?, TimeLimit::Usual, port, services);
            }
            SyscallId::StartTimedSearch => {
                return self.start_search(port.record(a0)?, TimeLimit::from_milliseconds(a1), port, services);
            }
            SyscallId::PollSearch => {
                let search = self.search(a0)?;
                if search.answer.progress.finished == 0 {
                    search.answer = services.poll_search(a0, &search.query).map_err(Halt::Fault)?.into();
                }
                port.write(a1, bytes_of(&search.answer.progress))?;
            }
            SyscallId::EndSearch => {
                self.search(a0)?;
                self.searches.retain(|search| search.handle != a0);
                services.end_search(a0);
            }
            SyscallId::ReadMoveValues => return port.write_some(a1, a2, &self.search(a0)?.answer.moves),
            SyscallId::ReadTrace => {
                return self
                    .search(a0)?
                    .answer
                    .trace
                    .get(a1 as usize)
                    .map_or(Ok(NONE), |step| port.write(a2, bytes_of(step)));
            }
            _ => return refuse(format!("no syscall {}", syscall as u32)),
        }
        Ok(0)
    }

    fn start_search(
        &mut self,
        request: Request,
        time: TimeLimit,
        port: &mut Port,
        services: &mut dyn Services,
    ) -> Result<u32, Halt> {
        if self.searches.len() >= MAX_SEARCHES {
            return Ok(NONE);
        }
        let Some(purpose) = Purpose::from_number(request.purpose.into()) else {
            return refuse(format!("no search has purpose {}", request.purpose));
        };
        port.cycles += REPLAY_CYCLES;
        let Request { level, switches, seed, .. } = request;
        let question = Question { game: port.text(request.game, MAX_LINE)?, purpose, level, switches, seed };
        let query = Query { question, time };
        self.last_handle = self.last_handle % i32::MAX as u32 + 1;
        let answer = services.poll_search(self.last_handle, &query).map_err(Halt::Fault)?.into();
        self.searches.push(Search { handle: self.last_handle, query, answer });
        Ok(self.last_handle)
    }

    fn search(&mut self, handle: u32) -> Result<&mut Search, Halt> {
        let search = self.searches.iter_mut().find(|search| search.handle == handle);
        search.ok_or_else(|| Halt::Fault(format!("no search has handle {handle}")))
    }
}
