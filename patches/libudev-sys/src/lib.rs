//! The part of libudev that gilrs uses, loaded at run time.
//!
//! The published `libudev-sys` needs the library's headers to build, and the library itself to start. With this
//! one in its place, [`udev_new`] fails where there is no library, and gilrs then reports no gamepads.

#![allow(non_camel_case_types, reason = "the names are libudev's")]

use std::{
    ffi::{c_char, c_int, c_void},
    mem,
    sync::LazyLock,
};

use libloading::Library;

pub type udev = c_void;
pub type udev_device = c_void;
pub type udev_enumerate = c_void;
pub type udev_list_entry = c_void;
pub type udev_monitor = c_void;

type Text = *const c_char;

// SAFETY: libudev runs nothing as it loads that has a precondition.
static LIBRARY: LazyLock<Option<Library>> = LazyLock::new(|| unsafe { Library::new("libudev.so.1") }.ok());

/// Defines functions that call their namesakes in the library. Without it they return null or 0.
macro_rules! functions {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
        /// # Safety
        /// As for libudev's function of this name.
        pub unsafe fn $name($($argument: $type),*) -> $result {
            type Function = unsafe extern "C" fn($($type),*) -> $result;
            let name = stringify!($name).as_bytes();
            // SAFETY: the signature is that of `libudev.h`, every result is a pointer or an integer, and the
            // caller answers for the arguments.
            unsafe {
                match LIBRARY.as_ref().and_then(|library| library.get::<Function>(name).ok()) {
                    Some(function) => function($($argument),*),
                    None => mem::zeroed(),
                }
            }
        }
    )*};
}

functions! {
    fn udev_new() -> *mut udev;
    fn udev_ref(context: *mut udev) -> *mut udev;
    fn udev_unref(context: *mut udev) -> *mut udev;

    fn udev_list_entry_get_name(entry: *mut udev_list_entry) -> Text;
    fn udev_list_entry_get_value(entry: *mut udev_list_entry) -> Text;
    fn udev_list_entry_get_next(entry: *mut udev_list_entry) -> *mut udev_list_entry;

    fn udev_enumerate_new(context: *mut udev) -> *mut udev_enumerate;
    fn udev_enumerate_unref(scan: *mut udev_enumerate) -> *mut udev_enumerate;
    fn udev_enumerate_add_match_property(scan: *mut udev_enumerate, key: Text, value: Text) -> c_int;
    fn udev_enumerate_add_match_subsystem(scan: *mut udev_enumerate, subsystem: Text) -> c_int;
    fn udev_enumerate_scan_devices(scan: *mut udev_enumerate) -> c_int;
    fn udev_enumerate_get_list_entry(scan: *mut udev_enumerate) -> *mut udev_list_entry;

    fn udev_device_new_from_syspath(context: *mut udev, path: Text) -> *mut udev_device;
    fn udev_device_ref(device: *mut udev_device) -> *mut udev_device;
    fn udev_device_unref(device: *mut udev_device) -> *mut udev_device;
    fn udev_device_get_action(device: *mut udev_device) -> Text;
    fn udev_device_get_devnode(device: *mut udev_device) -> Text;
    fn udev_device_get_syspath(device: *mut udev_device) -> Text;
    fn udev_device_get_property_value(device: *mut udev_device, key: Text) -> Text;
    fn udev_device_get_properties_list_entry(device: *mut udev_device) -> *mut udev_list_entry;

    fn udev_monitor_new_from_netlink(context: *mut udev, name: Text) -> *mut udev_monitor;
    fn udev_monitor_unref(monitor: *mut udev_monitor) -> *mut udev_monitor;
    fn udev_monitor_filter_add_match_subsystem_devtype(monitor: *mut udev_monitor, subsystem: Text, kind: Text) -> c_int;
    fn udev_monitor_enable_receiving(monitor: *mut udev_monitor) -> c_int;
    fn udev_monitor_get_fd(monitor: *mut udev_monitor) -> c_int;
    fn udev_monitor_receive_device(monitor: *mut udev_monitor) -> *mut udev_device;
}

#[cfg(test)]
mod tests {
    use std::ffi::CStr;

    use super::*;

    #[test]
    #[ignore = "needs libudev"]
    fn the_real_library_finds_the_null_device() {
        // SAFETY: each object is checked, or is given to a function that accepts null.
        unsafe {
            let context = udev_new();
            let scan = udev_enumerate_new(context);
            assert_eq!(
                udev_enumerate_add_match_property(scan, c"DEVNAME".as_ptr(), c"/dev/null".as_ptr()),
                0
            );
            assert_eq!(udev_enumerate_add_match_subsystem(scan, c"mem".as_ptr()), 0);
            assert!(udev_enumerate_scan_devices(scan) >= 0);
            let path = udev_list_entry_get_name(udev_enumerate_get_list_entry(scan));
            let node = udev_device_get_devnode(udev_device_new_from_syspath(context, path));
            assert!(!node.is_null());
            assert_eq!(CStr::from_ptr(node), c"/dev/null");
        }
    }
}
