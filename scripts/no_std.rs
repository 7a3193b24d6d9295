//! Compiles only if neither the core nor anything that it depends on links `std`, which has a panic handler too.
#![no_std]

extern crate dreamshader;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
