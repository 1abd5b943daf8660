//! The thinnest shell round the library: a studio request goes in, and its answer comes out.
//!
//! As a native program it reads standard input. As WebAssembly it shares a buffer with its host.
//! `parity.test.js` puts the same requests to both.

#[cfg(not(target_family = "wasm"))]
#[allow(clippy::disallowed_methods)]
fn main() -> std::io::Result<std::process::ExitCode> {
    use std::io::{self, Write};
    use std::process::ExitCode;

    let request = io::read_to_string(io::stdin())?;
    match totike::answer(request.as_bytes(), totike::Language::English) {
        Ok(reply) => io::stdout().write_all(&reply).map(|()| ExitCode::SUCCESS),
        Err(refusal) => io::stdout().write_all(refusal.as_bytes()).map(|()| ExitCode::FAILURE),
    }
}

/// A panic is only a trap to the host, so its words are left in the buffer.
#[cfg(target_family = "wasm")]
fn main() {
    std::panic::set_hook(Box::new(|panic| exports::BUFFER.set(panic.to_string().into_bytes())));
}

// SAFETY: no other symbol has a name that begins with `totike_`.
#[cfg(target_family = "wasm")]
#[allow(unsafe_code)]
mod exports {
    use std::cell::RefCell;

    thread_local! {
        pub static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    }

    #[unsafe(no_mangle)]
    extern "C" fn totike_resize(length: usize) {
        BUFFER.set(vec![0; length]);
    }

    #[unsafe(no_mangle)]
    extern "C" fn totike_start() -> *mut u8 {
        BUFFER.with_borrow_mut(Vec::as_mut_ptr)
    }

    #[unsafe(no_mangle)]
    extern "C" fn totike_length() -> usize {
        BUFFER.with_borrow(Vec::len)
    }

    /// Replaces the request in the buffer by its reply, or by the refusal and then says false.
    #[unsafe(no_mangle)]
    extern "C" fn totike_answer() -> bool {
        let answer = totike::answer(&BUFFER.take(), totike::Language::English);
        let is_done = answer.is_ok();
        BUFFER.set(answer.unwrap_or_else(String::into_bytes));
        is_done
    }
}
