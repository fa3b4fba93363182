//! Keeping glibc's heap small while the window is open.

/// glibc gives each thread a heap, and once it has freed one large block it keeps all of that size.
/// Pictures are made on short-lived threads, so each of those heaps would come to hold two.
#[allow(unsafe_code)]
pub(super) fn keep_small() {
    /// More than the triangles of a frame, which are better kept for the next.
    const LARGE: libc::c_int = 1 << 20;
    let limits =
        [(libc::M_MMAP_THRESHOLD, LARGE), (libc::M_TRIM_THRESHOLD, LARGE), (libc::M_ARENA_MAX, 1)];
    for (limit, value) in limits {
        // SAFETY: this only sets a number in the allocator, and no other thread has started yet.
        unsafe { libc::mallopt(limit, value) };
    }
}
