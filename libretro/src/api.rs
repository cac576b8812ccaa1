//! The part of libretro's C interface, version 1, that the core uses.

use std::ffi::{c_char, c_uint, c_void};

pub const VERSION: c_uint = 1;
pub const REGION_PAL: c_uint = 1;
pub const PIXEL_FORMAT_XRGB8888: c_uint = 1;
pub const LOG_INFO: c_uint = 1;
pub const LOG_ERROR: c_uint = 3;

/// What a core can ask of its front end.
pub mod command {
    use std::ffi::c_uint;

    pub const SET_MESSAGE: c_uint = 6;
    pub const SHUTDOWN: c_uint = 7;
    pub const SET_PIXEL_FORMAT: c_uint = 10;
    pub const SET_INPUT_DESCRIPTORS: c_uint = 11;
    pub const SET_KEYBOARD_CALLBACK: c_uint = 12;
    pub const GET_VARIABLE: c_uint = 15;
    pub const SET_VARIABLES: c_uint = 16;
    pub const GET_VARIABLE_UPDATE: c_uint = 17;
    pub const SET_SUPPORT_NO_GAME: c_uint = 18;
    pub const GET_LOG_INTERFACE: c_uint = 27;
    pub const GET_SAVE_DIRECTORY: c_uint = 31;
    pub const SET_GEOMETRY: c_uint = 37;
}

pub mod device {
    use std::ffi::c_uint;

    pub const JOYPAD: c_uint = 1;
    pub const MOUSE: c_uint = 2;
    pub const ANALOG: c_uint = 5;
    pub const POINTER: c_uint = 6;
}

/// The RetroPad's buttons, which lie as a Super Nintendo's do.
pub mod joypad {
    use std::ffi::c_uint;

    pub const B: c_uint = 0;
    pub const Y: c_uint = 1;
    pub const SELECT: c_uint = 2;
    pub const START: c_uint = 3;
    pub const UP: c_uint = 4;
    pub const DOWN: c_uint = 5;
    pub const LEFT: c_uint = 6;
    pub const RIGHT: c_uint = 7;
    pub const A: c_uint = 8;
    pub const X: c_uint = 9;
    pub const L: c_uint = 10;
    pub const R: c_uint = 11;
    pub const L2: c_uint = 12;
    pub const R2: c_uint = 13;
    pub const L3: c_uint = 14;
}

/// The parts of a mouse, a pointer or a stick.
pub mod control {
    use std::ffi::c_uint;

    pub const X: c_uint = 0;
    pub const Y: c_uint = 1;
    /// A mouse's left button, or a finger that is down.
    pub const PRESSED: c_uint = 2;
    pub const RIGHT_BUTTON: c_uint = 3;
    pub const WHEEL_UP: c_uint = 4;
    pub const WHEEL_DOWN: c_uint = 5;
    pub const MIDDLE_BUTTON: c_uint = 6;
}

pub mod modifier {
    pub const SHIFT: u16 = 1;
    pub const CONTROL: u16 = 2;
    pub const ALT: u16 = 4;
    pub const META: u16 = 8;
}

pub type Environment = unsafe extern "C" fn(command: c_uint, data: *mut c_void) -> bool;
pub type VideoRefresh =
    unsafe extern "C" fn(data: *const c_void, width: c_uint, height: c_uint, pitch: usize);
pub type AudioSample = unsafe extern "C" fn(left: i16, right: i16);
pub type AudioBatch = unsafe extern "C" fn(data: *const i16, frames: usize) -> usize;
pub type InputPoll = unsafe extern "C" fn();
pub type InputState = unsafe extern "C" fn(port: c_uint, device: c_uint, index: c_uint, id: c_uint) -> i16;
pub type KeyboardEvent = extern "C" fn(is_down: bool, keycode: c_uint, character: u32, modifiers: u16);
pub type Log = unsafe extern "C" fn(level: c_uint, format: *const c_char, ...);

#[repr(C)]
pub struct SystemInfo {
    pub library_name: *const c_char,
    pub library_version: *const c_char,
    pub valid_extensions: *const c_char,
    pub need_fullpath: bool,
    pub block_extract: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Geometry {
    pub base_width: c_uint,
    pub base_height: c_uint,
    pub max_width: c_uint,
    pub max_height: c_uint,
    pub aspect_ratio: f32,
}

#[derive(Default)]
#[repr(C)]
pub struct AvInfo {
    pub geometry: Geometry,
    pub frames_per_second: f64,
    pub sample_rate: f64,
}

#[repr(C)]
pub struct GameInfo {
    pub path: *const c_char,
    pub data: *const c_void,
    pub size: usize,
    pub meta: *const c_char,
}

#[repr(C)]
pub struct Message {
    pub text: *const c_char,
    pub frames: c_uint,
}

#[repr(C)]
pub struct Variable {
    pub key: *const c_char,
    pub value: *const c_char,
}

#[repr(C)]
pub struct InputDescriptor {
    pub port: c_uint,
    pub device: c_uint,
    pub index: c_uint,
    pub id: c_uint,
    pub description: *const c_char,
}
