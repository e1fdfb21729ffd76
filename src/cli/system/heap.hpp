#pragma once

namespace faceup::cli {

// Keeps glibc's allocator from holding memory that --memory does not account for. Call it before any thread
// starts. It changes the whole process, so a library must leave it to its host.
void restrain_heap();

}  // namespace faceup::cli
