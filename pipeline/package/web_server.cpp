#include "pipeline/package/web_server.h"

#include <httplib.h>

namespace orrery {

bool serve_folder(const fs::path& folder, int port, const std::function<void(const std::string&)>& on_ready) {
    constexpr const char* loopback = "127.0.0.1";
    httplib::Server server;
    server.set_mount_point("/", to_text(folder), {{"Cache-Control", "no-cache"}});

    // The library would share a port with another server, which would then answer half of the requests.
    server.set_socket_options([](socket_t socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, reinterpret_cast<const char*>(&yes), sizeof(yes));
    });
    // Another site can point its own name at this address, and must not read the game that way.
    server.set_pre_routing_handler([](const httplib::Request& request, httplib::Response& response) {
        const std::string host = request.get_header_value("Host");
        if (const std::string name = host.substr(0, host.find(':')); name == loopback || name == "localhost") {
            return httplib::Server::HandlerResponse::Unhandled;
        }
        response.status = 403;
        return httplib::Server::HandlerResponse::Handled;
    });

    const int bound = port == 0                             ? server.bind_to_any_port(loopback)
                      : server.bind_to_port(loopback, port) ? port
                                                            : -1;
    if (bound < 0) {
        return false;
    }
    on_ready(fmt::format("http://{}:{}/", loopback, bound));
    return server.listen_after_bind();
}

} // namespace orrery
