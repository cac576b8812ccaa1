//! Taking a console's snapshots and going back to them, and recording it.

use std::io::{self, Write};

use coverdisk_machine::{Answer, CoachReply, LibraryReply, Switches};

use super::Console;
use crate::{Snapshot, recorder::Recorder, snapshot::Moment};

/// Snapshots and recordings.
impl Console {
    /// The whole machine as it is now.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot { machine: self.machine.clone(), moment: self.moment() }
    }

    /// The file of a snapshot that is taken now, with the date in it.
    pub fn dated_snapshot_file(&self) -> Vec<u8> {
        self.snapshot().to_dated_file(self.host.saves.clock.now())
    }

    /// Goes on from a snapshot, with the keys and buttons that were down in it. The cartridge's store goes back
    /// with it, so the one that this displaces is kept for [`Console::bring_back`], and its game is filed.
    ///
    /// A built-in game from an earlier release writes the same store as today's, which carries on from it.
    ///
    /// During a game with a friend it is refused, with a notice.
    pub fn restore(&mut self, mut snapshot: Snapshot) {
        if let Err(reason) = self.check_no_friend() {
            return self.tell(reason.into());
        }
        self.name_truly(&mut snapshot);
        self.starts = self.starts.wrapping_add(1);
        self.go_back(snapshot);
        self.keep_displaced();
    }

    /// Goes back to a moment of this same run, for a front end that rewinds by itself. Nothing is displaced, and
    /// the next frame leaves no trace, as such a front end runs one after each step back only to have its picture.
    #[doc(hidden)]
    pub fn revisit(&mut self, mut snapshot: Snapshot) {
        self.keep_displaced();
        self.name_truly(&mut snapshot);
        self.starts = self.starts.wrapping_add(1);
        self.go_back(snapshot);
        (self.has_gone_back, self.host.is_revisiting) = (false, true);
    }

    /// Another program under a built-in game's name must not have that game's store.
    fn name_truly(&self, snapshot: &mut Snapshot) {
        let (name, rom) = (&mut snapshot.moment.cartridge, snapshot.machine.rom());
        if self.host.disk.find(name).is_some_and(|own| own.rom.title() != rom.title()) {
            *name = self.host.disk.guest(name, rom.clone()).name;
        }
    }

    pub(crate) fn go_back(&mut self, Snapshot { machine, moment }: Snapshot) {
        self.host.end_all_work();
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
        self.host.admit(&self.cartridge, self.machine.rom());
        self.host.modem.note_snapshot();
        (self.has_gone_back, self.brought_back, self.start_up) = (true, None, None);
        self.note_replacement();
    }

    pub(crate) fn moment(&self) -> Moment {
        let (cartridge, options) = (self.cartridge.clone(), self.host.cartridge_options.clone());
        Moment { cartridge, options, input: self.input.clone(), boots: self.boots }
    }

    pub(crate) fn starts(&self) -> u32 {
        self.starts
    }

    pub(crate) fn was_active(&self) -> bool {
        self.was_active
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
        self.host.answers.replay(handle, answer);
    }

    pub(crate) fn replay_coach(&mut self, reply: CoachReply) {
        self.host.coaching.recorded.push_back(reply);
    }

    pub(crate) fn replay_library(&mut self, reply: LibraryReply) {
        self.host.recorded_replies.push_back(reply);
    }
}
