//! Keeps the library in memory after the front end has closed it. An engine's thread takes a moment to notice that
//! it has been stopped, and would crash the front end if its code went first.

#[cfg(unix)]
pub fn keep_loaded() {
    let mut about = std::mem::MaybeUninit::<libc::Dl_info>::uninit();
    // SAFETY: `dladdr` fills it in when it succeeds, and opening a library that is open runs none of its code.
    unsafe {
        if libc::dladdr(keep_loaded as *const libc::c_void, about.as_mut_ptr()) != 0 {
            libc::dlopen(
                about.assume_init().dli_fname,
                libc::RTLD_LAZY | libc::RTLD_NOLOAD | libc::RTLD_NODELETE,
            );
        }
    }
}

#[cfg(windows)]
pub fn keep_loaded() {
    use windows_sys::Win32::System::LibraryLoader::{
        GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, GET_MODULE_HANDLE_EX_FLAG_PIN, GetModuleHandleExW,
    };

    let flags = GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN;
    // SAFETY: with these flags it takes any address in the library.
    unsafe { GetModuleHandleExW(flags, keep_loaded as *const u16, &mut std::ptr::null_mut()) };
}
