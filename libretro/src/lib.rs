//! Coverdisk as a libretro core. These are the functions that a front end calls, and `libretro.h` describes them.
//!
//! This crate is public to Rust only for its own tests. **It is not part of the released interface.**

#![allow(missing_docs, clippy::missing_safety_doc, reason = "libretro sets their meanings and their terms")]

pub mod api;
mod core;
mod front_end;
mod input;
mod keys;
mod options;
mod pinning;
mod slot;
mod video;

use std::{
    ffi::{c_char, c_uint, c_void},
    path::PathBuf,
    ptr, slice,
    sync::Mutex,
};

use anyhow::{Context, bail, ensure};
use coverdisk_abi::{FRAMES_PER_SECOND, video::Mode};
use coverdisk_console::SaveState;
use coverdisk_machine::{Rom, SAMPLE_RATE};
use coverdisk_shell::opened;

use self::core::{Content, Core, KeyChange};
use api::{AvInfo, GameInfo, SystemInfo};
use slot::{Slot, call, lock};

/// Keys pile up while the front end is paused. Past this they are dropped, but for their coming up.
const MOST_KEYS_WAITING: usize = 256;

/// Apart from the core, because the front end sends keys in the middle of `retro_run`.
static KEYS: Mutex<Vec<KeyChange>> = Mutex::new(Vec::new());

extern "C" fn keyboard_event(is_down: bool, keycode: c_uint, character: u32, modifiers: u16) {
    let mut waiting = lock(&KEYS);
    if !is_down || waiting.len() < MOST_KEYS_WAITING {
        waiting.extend(keys::press(keycode, character, modifiers).map(|press| (press, is_down)));
    }
}

/// For a call that can't go wrong.
fn with_slot(action: impl FnOnce(&mut Slot)) {
    call(|slot| {
        action(slot);
        Ok(())
    });
}

fn running(slot: &mut Slot) -> anyhow::Result<&mut Core> {
    Ok(&mut slot.loaded.as_mut().context("Coverdisk is not running")?.core)
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_api_version() -> c_uint {
    api::VERSION
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn retro_get_system_info(info: *mut SystemInfo) {
    let ours = SystemInfo {
        library_name: c"Coverdisk".as_ptr(),
        library_version: concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast(),
        valid_extensions: c"rom|snapshot|txt|sgf|pgn|ggf|otg|otn|wtb".as_ptr(),
        need_fullpath: false,
        block_extract: false,
    };
    // SAFETY: the front end gives room for it.
    unsafe { info.write(ours) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn retro_get_system_av_info(info: *mut AvInfo) {
    with_slot(|slot| {
        let geometry = video::geometry(running(slot).map_or(Mode::Spectrum, |core| core.mode()));
        let ours =
            AvInfo { geometry, frames_per_second: FRAMES_PER_SECOND.into(), sample_rate: SAMPLE_RATE.into() };
        // SAFETY: the front end gives room for it.
        unsafe { info.write(ours) }
    });
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_get_region() -> c_uint {
    api::REGION_PAL
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_environment(callback: Option<api::Environment>) {
    with_slot(|slot| {
        slot.front_end.environment = callback;
        slot.front_end.allow_no_content();
        options::offer(&slot.front_end);
    });
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_video_refresh(callback: Option<api::VideoRefresh>) {
    with_slot(|slot| slot.front_end.video = callback);
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_audio_sample_batch(callback: Option<api::AudioBatch>) {
    with_slot(|slot| slot.front_end.audio = callback);
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_input_poll(callback: Option<api::InputPoll>) {
    with_slot(|slot| slot.front_end.poll = callback);
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_input_state(callback: Option<api::InputState>) {
    with_slot(|slot| slot.front_end.input = callback);
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn retro_load_game(game: Option<&GameInfo>) -> bool {
    call(|slot| {
        slot.unload();
        // SAFETY: the front end gives pointers that are null or good.
        let content = game.map_or(Ok(None), |game| unsafe { content_of(game) })?;
        slot.load(content)?;
        lock(&KEYS).clear();
        slot.front_end.send_keys_to(keyboard_event);
        Ok(())
    })
}

/// # Safety
/// Its path is null or a string, and its data is null or of its size.
unsafe fn content_of(game: &GameInfo) -> anyhow::Result<Option<Content>> {
    // SAFETY: as above.
    let path = unsafe { front_end::text_at(game.path) }.filter(|path| !path.is_empty()).map(PathBuf::from);
    if game.data.is_null() {
        return path.map(|path| Ok(Content { bytes: opened::read(&path)?, path })).transpose();
    }
    let (path, limit) = (path.unwrap_or("the content".into()), Rom::MAX_FILE_BYTES);
    ensure!(game.size as u64 <= limit, "{} is larger than the limit of {limit} bytes", path.display());
    // SAFETY: as above.
    Ok(Some(Content { path, bytes: unsafe { slice::from_raw_parts(game.data.cast(), game.size) }.into() }))
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_run() {
    with_slot(|Slot { front_end, loaded }| {
        front_end.poll();
        let keys = std::mem::take(&mut *lock(&KEYS));
        if let Some(loaded) = loaded {
            loaded.core.run(front_end, keys);
        }
    });
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_reset() {
    call(|slot| {
        running(slot)?;
        let content = slot.unload();
        slot.load(content)
    });
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_unload_game() {
    with_slot(|slot| _ = slot.unload());
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_init() {
    pinning::keep_loaded();
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_deinit() {
    retro_unload_game();
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_serialize_size() -> usize {
    SaveState::BYTES
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn retro_serialize(state: *mut u8, size: usize) -> bool {
    // SAFETY: the front end gives that much room.
    !state.is_null()
        && call(|slot| running(slot)?.save_state(unsafe { slice::from_raw_parts_mut(state, size) }))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn retro_unserialize(state: *const u8, size: usize) -> bool {
    // SAFETY: the front end gives that many bytes.
    !state.is_null() && call(|slot| running(slot)?.load_state(unsafe { slice::from_raw_parts(state, size) }))
}

// Every core must have the rest. Coverdisk has no use for them.

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_audio_sample(_: Option<api::AudioSample>) {}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_controller_port_device(_port: c_uint, _device: c_uint) {}

#[unsafe(no_mangle)]
pub extern "C" fn retro_load_game_special(_kind: c_uint, _games: *const GameInfo, _count: usize) -> bool {
    call(|_| bail!("Coverdisk opens one file at a time"))
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_cheat_reset() {}

#[unsafe(no_mangle)]
pub extern "C" fn retro_cheat_set(_index: c_uint, _is_on: bool, _code: *const c_char) {}

#[unsafe(no_mangle)]
pub extern "C" fn retro_get_memory_data(_kind: c_uint) -> *mut c_void {
    ptr::null_mut()
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_get_memory_size(_kind: c_uint) -> usize {
    0
}
