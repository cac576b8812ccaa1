//! Where the core is kept between the front end's calls, and what stops a panic from reaching the front end.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Mutex, MutexGuard, PoisonError},
};

use coverdisk_shell::Notice;

use crate::{
    core::{Content, Core},
    front_end::FrontEnd,
};

static SLOT: Mutex<Slot> = Mutex::new(Slot { front_end: FrontEnd::NONE, loaded: None });

pub struct Slot {
    pub front_end: FrontEnd,
    pub loaded: Option<Loaded>,
}

pub struct Loaded {
    pub core: Core,
    /// For starting again.
    pub content: Option<Content>,
}

// SAFETY: the console's services are boxed without `Send` only because a browser's are not. These ones are files,
// threads and channels, which any thread may use.
unsafe impl Send for Loaded {}

impl Slot {
    pub fn load(&mut self, content: Option<Content>) -> anyhow::Result<()> {
        let core = Core::switch_on(&self.front_end, content.as_ref())?;
        self.loaded = Some(Loaded { core, content });
        Ok(())
    }

    /// Switches off, and gives back the content.
    pub fn unload(&mut self) -> Option<Content> {
        let Loaded { core, content } = self.loaded.take()?;
        core.switch_off(&self.front_end);
        content
    }
}

/// Does one of the front end's calls, and says whether it went well. If not, the person is told why. After a panic
/// the disk menu starts, and from there each game carries on from its last move.
pub fn call(action: impl FnOnce(&mut Slot) -> anyhow::Result<()>) -> bool {
    let slot = &mut *lock(&SLOT);
    let problem = match panic::catch_unwind(AssertUnwindSafe(|| action(slot))) {
        Ok(Ok(())) => return true,
        Ok(Err(error)) => format!("{error:#}"),
        Err(_) => {
            let restart = || slot.loaded.take().map(drop).map(|()| slot.load(None));
            let _ = panic::catch_unwind(AssertUnwindSafe(restart));
            "Coverdisk met a fault of its own, and has started again. Your games are kept".into()
        }
    };
    slot.front_end.tell(&Notice::Problem(problem));
    false
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::ffi::{c_uint, c_void};

    use super::*;
    use crate::api::command;

    extern "C" fn environment(command: c_uint, _: *mut c_void) -> bool {
        command == command::SET_PIXEL_FORMAT
    }

    #[test]
    fn after_a_panic_the_core_is_running_again() {
        assert!(call(|slot| {
            slot.front_end.environment = Some(environment);
            slot.load(None)
        }));
        assert!(!call(|_| panic!("a fault")));
        assert!(lock(&SLOT).loaded.is_some());
    }
}
