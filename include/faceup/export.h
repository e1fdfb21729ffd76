#ifndef FACEUP_EXPORT_H
#define FACEUP_EXPORT_H

/* Marks what the shared library exports. */
#if defined(__GNUC__)
#define FACEUP_API __attribute__((visibility("default")))
#else
#define FACEUP_API
#endif

/* The C++ names carry the release's number. So a program that was compiled for another release fails at its
 * start, and never meets structs of another shape. */
#ifdef __cplusplus
#define FACEUP_RELEASE v0_2
namespace faceup {
inline namespace FACEUP_RELEASE {
namespace blackjack {}
namespace durak {}
}  // namespace FACEUP_RELEASE
}  // namespace faceup
#endif

#endif
