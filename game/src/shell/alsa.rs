//! A machine with no sound card is no error, but ALSA prints a screenful about it.

/// Stops ALSA printing from this thread.
#[cfg(target_os = "linux")]
pub fn hush() {
    use std::ffi::{c_char, c_int, c_void};

    type Text = *const c_char;
    type Handler = extern "C" fn(Text, c_int, Text, c_int, Text, *mut c_void);

    extern "C" fn ignore(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: *mut c_void) {}

    #[link(name = "asound")]
    unsafe extern "C" {
        fn snd_lib_error_set_local(handler: Handler) -> Option<Handler>;
    }
    // SAFETY: the call only stores the pointer, and `ignore` reads none of its arguments.
    unsafe { snd_lib_error_set_local(ignore) };
}

#[cfg(not(target_os = "linux"))]
pub fn hush() {}
