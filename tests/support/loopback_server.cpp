#include "tests/support/loopback_server.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <fmt/format.h>

#include <future>

namespace orrery::test {

LoopbackServer::LoopbackServer(int status, const std::string& body) {
    const std::string reply = fmt::format("HTTP/1.1 {} X\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{}",
                                          status, body.size(), body);
    const auto port = std::make_shared<std::promise<int>>();
    thread_ = std::jthread([this, port, status, reply](const std::stop_token& stop) {
        QTcpServer server;
        server.listen(QHostAddress::LocalHost);
        port->set_value(server.serverPort());
        while (!stop.stop_requested()) {
            QTcpSocket* socket = server.waitForNewConnection(20) ? server.nextPendingConnection() : nullptr;
            if (socket == nullptr || !socket->waitForReadyRead()) {
                continue;
            }
            const std::scoped_lock lock(mutex_);
            requests_.push_back(socket->readAll().toStdString());
            if (status != 0) {
                socket->write(reply.data(), std::ssize(reply));
                while (socket->waitForBytesWritten()) {
                }
                socket->close();
            }
        }
    });
    port_ = port->get_future().get();
}

std::string LoopbackServer::url() const {
    return fmt::format("http://127.0.0.1:{}/api/data/metar", port_);
}

std::vector<std::string> LoopbackServer::requests() {
    const std::scoped_lock lock(mutex_);
    return requests_;
}

} // namespace orrery::test
