//! Taking a console's snapshots and going back to them, and recording it.

use std::io::{self, Write};

use coverdisk_machine::{Answer, Switches};

use super::Console;
use crate::{Snapshot, script::Recorder, snapshot::Moment};

/// Snapshots and recordings.
impl Console {
    /// The whole machine as it is now.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot { machine: self.machine.clone(), moment: self.moment() }
    }

    /// Goes on from a snapshot, with the keys and buttons that were down in it. The cartridge's store goes back
    /// with it, so the one that this replaces is first copied aside.
    pub fn restore(&mut self, mut snapshot: Snapshot) {
        let (name, rom) = (&mut snapshot.moment.cartridge, snapshot.machine.rom());
        // Only the disk's own cartridges may write the disk's own stores.
        if self.host.disk.find(name).is_some_and(|own| own.rom.image() != rom.image()) {
            *name = self.host.disk.guest(name, rom.clone()).name;
        }
        self.host.storage.back_up_store(name);
        self.go_back(snapshot);
    }

    pub(crate) fn go_back(&mut self, Snapshot { machine, moment }: Snapshot) {
        self.host.thinker.end_every_search();
        self.machine = machine;
        if !self.host.options.flashing {
            self.machine.set_switches(Switches { ghosting: self.host.options.authentic, steady: true });
        }
        Moment {
            cartridge: self.cartridge,
            options: self.host.cartridge_options,
            input: self.input,
            boots: self.boots,
        } = moment;
        self.note_replacement();
    }

    pub(crate) fn moment(&self) -> Moment {
        let (cartridge, options) = (self.cartridge.clone(), self.host.cartridge_options.clone());
        Moment { cartridge, options, input: self.input.clone(), boots: self.boots }
    }

    pub(crate) fn has_stirred(&self) -> bool {
        self.has_stirred
    }

    /// From now on, writes what happens to `output` as a script that replays to the same pictures.
    pub fn record(&mut self, output: impl Write + 'static) {
        self.host.recorder = Some(Recorder::new(Box::new(output)));
    }

    /// Ends the recording, and says whether all of it was written.
    pub fn finish_recording(&mut self) -> io::Result<()> {
        let failure =
            self.host.recorder.take().and_then(|mut recorder| recorder.flush().map(ToString::to_string));
        failure.map_or(Ok(()), |cause| Err(io::Error::other(cause)))
    }

    pub(crate) fn replay(&mut self, handle: u32, answer: Answer) {
        self.host.thinker.replay(handle, answer);
    }
}
