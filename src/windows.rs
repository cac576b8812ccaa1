//! What Windows needs. The program asks for no console, so that a double-click opens none, and borrows the one
//! that it was started from.

use std::ptr;

use windows_sys::Win32::{
    System::Console::{ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE},
    UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW},
};

/// Output that is piped or redirected stays so. With no console to borrow, this does nothing.
pub fn borrow_console() {
    // SAFETY: it takes only a number.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Shows why the program is ending, if there is no standard error for that to be read on.
pub fn show_if_unseen(message: &str) {
    let wide = |text: &str| text.encode_utf16().chain([0]).collect::<Vec<_>>();
    // SAFETY: both texts end in a zero, and outlast the call.
    unsafe {
        if GetStdHandle(STD_ERROR_HANDLE).is_null() {
            MessageBoxW(ptr::null_mut(), wide(message).as_ptr(), wide("Coverdisk").as_ptr(), MB_ICONERROR);
        }
    }
}
