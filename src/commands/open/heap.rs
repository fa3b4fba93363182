//! Keeping glibc's heap small while the window is open.

/// Once glibc has freed one large block, it keeps all of that size in the heap of whichever thread
/// asked. Pictures are made on short-lived threads, so each of those heaps would come to hold two.
#[allow(unsafe_code)]
pub(super) fn give_back_large_blocks() {
    /// More than the triangles of a frame, which are better kept for the next.
    const LARGE: libc::c_int = 1 << 20;
    for limit in [libc::M_MMAP_THRESHOLD, libc::M_TRIM_THRESHOLD] {
        // SAFETY: this only sets a number in the allocator, and no other thread has started yet.
        unsafe { libc::mallopt(limit, LARGE) };
    }
}
