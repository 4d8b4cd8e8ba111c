#pragma once

#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace orrery::test {

/// An HTTP server on 127.0.0.1 that gives every request the same answer. A status of 0 never answers.
class LoopbackServer {
public:
    LoopbackServer(int status, const std::string& body);

    std::string url() const;
    std::vector<std::string> requests();

private:
    int port_ = 0;
    std::mutex mutex_;
    std::vector<std::string> requests_;
    std::jthread thread_;
};

} // namespace orrery::test
