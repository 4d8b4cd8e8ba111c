#pragma once

#include <tbb/global_control.h>

namespace orrery {

/// Waits for oneTBB's threads to end, when it is destroyed. Put one at the top of a `main` that returns. They would
/// otherwise end while the libraries that they used are being taken down.
class WorkerThreads {
public:
    ~WorkerThreads() { tbb::finalize(scheduler_, std::nothrow); }

private:
    tbb::task_scheduler_handle scheduler_{tbb::attach{}};
};

} // namespace orrery
