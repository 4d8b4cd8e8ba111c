// QProcess starts a child in the parent's memory. ThreadSanitizer takes that for a fork, marks the parent as the
// child, and no longer sees its locks. So under ThreadSanitizer, the child gets a copy of the memory.
#ifdef __SANITIZE_THREAD__

#include <dlfcn.h>
#include <sched.h>

#include <cstdarg>

extern "C" int clone(int (*start)(void*), void* stack, int flags, void* argument, ...) noexcept {
    std::va_list rest;
    va_start(rest, argument);
    int* const child_descriptor = va_arg(rest, int*);
    va_end(rest);
    const auto sanitizer_clone = reinterpret_cast<decltype(&clone)>(dlsym(RTLD_NEXT, "clone"));
    return sanitizer_clone(start, stack, flags & ~CLONE_VM, argument, child_descriptor, nullptr, nullptr);
}

#endif
