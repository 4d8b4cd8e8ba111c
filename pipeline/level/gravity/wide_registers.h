#pragma once

namespace orrery {

#ifdef __x86_64__

template <typename Work>
[[gnu::target("avx2"), gnu::flatten]] auto compiled_for_avx2(const Work& work) {
    return work();
}

/// Runs `work` with eight floats to a register, if the processor can. No sum is fused or reordered, so the bits are
/// the same either way.
template <typename Work>
auto in_wide_registers(const Work& work) {
    return __builtin_cpu_supports("avx2") ? compiled_for_avx2(work) : work();
}

#else

template <typename Work>
auto in_wide_registers(const Work& work) {
    return work();
}

#endif

} // namespace orrery
