//! A small front end, which loads the built library and knows it only by libretro's C interface.

use std::{
    collections::HashMap,
    env::{
        self,
        consts::{DLL_PREFIX, DLL_SUFFIX},
    },
    ffi::{CStr, CString, c_char, c_uint, c_void},
    path::PathBuf,
    ptr, slice,
    sync::{LazyLock, Mutex, MutexGuard, PoisonError},
};

use coverdisk_libretro::api::{self, GameInfo, Geometry, InputDescriptor, Message, Variable, command};
use libloading::Library;
use tempfile::TempDir;

/// What the core has said, and what it will be told.
#[derive(Default)]
pub struct Shared {
    pub controls: HashMap<(c_uint, c_uint), i16>,
    pub options: HashMap<String, CString>,
    pub have_options_changed: bool,
    pub offered: Vec<String>,
    pub described: Vec<String>,
    pub messages: Vec<String>,
    pub geometry: Geometry,
    pub size: [u32; 2],
    pub pixels: Vec<u32>,
    pub samples: Vec<i16>,
    pub keyboard: Option<api::KeyboardEvent>,
    save_folder: CString,
}

static SHARED: LazyLock<Mutex<Shared>> = LazyLock::new(Mutex::default);
/// A core's state is global, so the tests take turns.
static TURN: Mutex<()> = Mutex::new(());

pub fn shared() -> MutexGuard<'static, Shared> {
    SHARED.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn built_core() -> PathBuf {
    env::current_exe().unwrap().with_file_name(format!("{DLL_PREFIX}coverdisk_libretro{DLL_SUFFIX}"))
}

unsafe extern "C" fn environment(asked: c_uint, data: *mut c_void) -> bool {
    let shared = &mut *shared();
    // SAFETY: `data` is as libretro sets for each command.
    unsafe {
        let text = |text: *const c_char| CStr::from_ptr(text).to_str().unwrap().to_owned();
        match asked {
            command::SET_MESSAGE => shared.messages.push(text((*data.cast::<Message>()).text)),
            command::SET_PIXEL_FORMAT => return *data.cast::<c_uint>() == api::PIXEL_FORMAT_XRGB8888,
            command::SET_GEOMETRY => shared.geometry = *data.cast(),
            command::SET_KEYBOARD_CALLBACK => shared.keyboard = *data.cast(),
            command::GET_SAVE_DIRECTORY => *data.cast() = shared.save_folder.as_ptr(),
            command::GET_VARIABLE_UPDATE => *data.cast() = std::mem::take(&mut shared.have_options_changed),
            command::GET_VARIABLE => {
                let variable = &mut *data.cast::<Variable>();
                variable.value =
                    shared.options.get(&text(variable.key)).map_or(ptr::null(), |it| it.as_ptr());
            }
            command::SET_VARIABLES => {
                let keys = (0..).map(|n| (*data.cast::<Variable>().add(n)).key);
                shared.offered = keys.take_while(|key| !key.is_null()).map(text).collect();
            }
            command::SET_INPUT_DESCRIPTORS => {
                let names = (0..).map(|n| (*data.cast::<InputDescriptor>().add(n)).description);
                shared.described = names.take_while(|name| !name.is_null()).map(text).collect();
            }
            _ => return false,
        }
    }
    true
}

unsafe extern "C" fn video(data: *const c_void, width: c_uint, height: c_uint, pitch: usize) {
    let shared = &mut *shared();
    assert!(
        pitch == 4 * width as usize
            && width <= shared.geometry.max_width
            && height <= shared.geometry.max_height
    );
    // SAFETY: the core gives that many pixels.
    shared.pixels = unsafe { slice::from_raw_parts(data.cast(), (width * height) as usize) }.into();
    shared.size = [width, height];
}

unsafe extern "C" fn audio(data: *const i16, frames: usize) -> usize {
    // SAFETY: the core gives that many pairs.
    shared().samples = unsafe { slice::from_raw_parts(data, 2 * frames) }.into();
    frames
}

extern "C" fn poll() {}

extern "C" fn input(port: c_uint, device: c_uint, _index: c_uint, id: c_uint) -> i16 {
    shared().controls.get(&(device, id)).copied().filter(|_| port == 0).unwrap_or(0)
}

/// Calls one of the core's functions.
macro_rules! call {
    ($library:expr, $name:ident($($argument:expr => $kind:ty),*) $(-> $result:ty)?) => {
        // SAFETY: the types are those of `libretro.h`.
        unsafe {
            $library.get::<unsafe extern "C" fn($($kind),*) $(-> $result)?>(stringify!($name).as_bytes()).unwrap()($($argument),*)
        }
    };
}

pub struct FrontEnd {
    library: Library,
    pub saves: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl FrontEnd {
    /// Loads the core, with no loading screens or pauses.
    pub fn new() -> FrontEnd {
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let saves = TempDir::with_prefix("sävés ").unwrap();
        *shared() = Shared {
            save_folder: CString::new(saves.path().to_str().unwrap()).unwrap(),
            ..Shared::default()
        };
        // SAFETY: the core does nothing when it is loaded.
        let front_end = FrontEnd { library: unsafe { Library::new(built_core()) }.unwrap(), saves, _turn };
        ["coverdisk_loading", "coverdisk_wait"].iter().for_each(|key| front_end.set_option(key, "disabled"));
        let library = &front_end.library;
        call!(library, retro_set_environment(environment as api::Environment => api::Environment));
        call!(library, retro_init());
        call!(library, retro_set_video_refresh(video as api::VideoRefresh => api::VideoRefresh));
        call!(library, retro_set_audio_sample_batch(audio as api::AudioBatch => api::AudioBatch));
        call!(library, retro_set_input_poll(poll as api::InputPoll => api::InputPoll));
        call!(library, retro_set_input_state(input as api::InputState => api::InputState));
        front_end
    }

    pub fn set_option(&self, key: &str, value: &str) {
        shared().options.insert(key.into(), CString::new(value).unwrap());
        shared().have_options_changed = true;
    }

    /// Loads a file's name and bytes, or nothing.
    pub fn load(&self, content: Option<(&CStr, &[u8])>) -> bool {
        let game = content.map(|(name, bytes)| GameInfo {
            path: name.as_ptr(),
            data: bytes.as_ptr().cast(),
            size: bytes.len(),
            meta: ptr::null(),
        });
        let is_loaded = call!(self.library, retro_load_game(game.as_ref() => Option<&GameInfo>) -> bool);
        let mut info = api::AvInfo::default();
        call!(self.library, retro_get_system_av_info(&raw mut info => *mut api::AvInfo));
        assert_eq!((info.frames_per_second, info.sample_rate), (50.0, 48_000.0));
        shared().geometry = info.geometry;
        is_loaded
    }

    /// Its name, its version and the endings of the files that it opens.
    pub fn system_info(&self) -> [String; 3] {
        let mut info = std::mem::MaybeUninit::<api::SystemInfo>::uninit();
        call!(self.library, retro_get_system_info(info.as_mut_ptr() => *mut api::SystemInfo));
        // SAFETY: the core has filled it in, with strings.
        unsafe {
            let info = info.assume_init();
            [info.library_name, info.library_version, info.valid_extensions]
                .map(|text| CStr::from_ptr(text).to_str().unwrap().into())
        }
    }

    pub fn unload(&self) {
        call!(self.library, retro_unload_game());
    }

    pub fn reset(&self) {
        call!(self.library, retro_reset());
    }

    pub fn run(&self, frames: usize) {
        (0..frames).for_each(|_| call!(self.library, retro_run()));
    }

    pub fn save_state(&self) -> Vec<u8> {
        let mut state = vec![0xAA; call!(self.library, retro_serialize_size() -> usize)];
        assert!(self.save_state_in(&mut state));
        state
    }

    pub fn save_state_in(&self, room: &mut [u8]) -> bool {
        call!(self.library, retro_serialize(room.as_mut_ptr() => *mut u8, room.len() => usize) -> bool)
    }

    pub fn load_state(&self, state: &[u8]) -> bool {
        call!(self.library, retro_unserialize(state.as_ptr() => *const u8, state.len() => usize) -> bool)
    }
}

impl Drop for FrontEnd {
    fn drop(&mut self) {
        self.unload();
        call!(self.library, retro_deinit());
    }
}
