//! Using the bit and vector instructions of the processor at hand, so that one binary runs on any.

#[cfg(test)]
thread_local! {
    /// Makes this thread run the code that every processor has.
    pub static PORTABLE: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn is_allowed() -> bool {
    #[cfg(test)]
    return !PORTABLE.get();
    #[cfg(not(test))]
    true
}

/// Runs `job`, compiled for AVX2 and the bit instructions where they exist. Only inlined code gains.
///
/// Results are the same either way: the compiler neither reorders nor fuses floating-point arithmetic.
#[inline(always)]
pub fn accelerated<T>(job: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::is_x86_feature_detected as has;

        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn modern<T>(job: impl FnOnce() -> T) -> T {
            job()
        }

        if is_allowed() && has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
            // SAFETY: the processor has every feature that `modern` is compiled for.
            #[allow(unsafe_code)]
            return unsafe { modern(job) };
        }
    }
    job()
}
