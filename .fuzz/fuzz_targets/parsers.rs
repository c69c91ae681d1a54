#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| beast::fuzz::parse_as_everything(bytes));
