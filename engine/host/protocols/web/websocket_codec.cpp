#include "engine/host/protocols/web/websocket_codec.h"

#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/websocket/stream.hpp>

namespace kz::web {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using beast::error_code;

/// What Beast has for a socket. An operation that it starts here waits until resume() or deliver() ends it.
// NOLINTBEGIN(readability-identifier-naming,readability-convert-member-functions-to-static): Asio's
// interface.
class MemoryStream {
public:
    using executor_type = asio::io_context::executor_type;

    explicit MemoryStream(asio::io_context& context) : m_context(context) {}

    executor_type get_executor() { return m_context.get_executor(); }
    friend void beast_close_socket(MemoryStream& /*stream*/) {}

    template <typename Buffers>
    size_t write_some(const Buffers& buffers, error_code& error)
    {
        error = {};
        return write_some(buffers);
    }
    template <typename Buffers>
    size_t write_some(const Buffers& buffers)
    {
        const size_t size = asio::buffer_size(buffers);
        m_written.resize(m_written.size() + static_cast<qsizetype>(size));
        return asio::buffer_copy(asio::buffer(m_written.end() - size, size), buffers);
    }
    /// Only declared, since Beast asks for them but reads asynchronously.
    template <typename Buffers>
    size_t read_some(const Buffers& buffers, error_code& error);
    template <typename Buffers>
    size_t read_some(const Buffers& buffers);

    template <typename Buffers, typename Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler)
    {
        m_finished = [size = write_some(buffers), kept = keep(std::forward<Handler>(handler))] {
            (*kept)(error_code(), size);
        };
    }
    template <typename Buffers, typename Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler)
    {
        m_space = beast::buffers_front(buffers);
        m_reading = [kept = keep(std::forward<Handler>(handler))](size_t size) {
            (*kept)(error_code(), size);
        };
    }
    template <typename Handler>
    friend void async_teardown(beast::role_type /*role*/, MemoryStream& stream, Handler&& handler)
    {
        stream.m_finished = [kept = keep(std::forward<Handler>(handler))] { (*kept)(error_code()); };
    }

    /// How many bytes the waiting read has room for; 0 if there is none.
    qsizetype space() const { return m_reading ? static_cast<qsizetype>(m_space.size()) : 0; }
    void deliver(QByteArrayView bytes)
    {
        std::exchange(m_reading, {})(asio::buffer_copy(m_space, asio::buffer(bytes.data(), bytes.size())));
    }
    /// Ends a write, or runs what Beast has put off. False if there was nothing to do.
    bool resume()
    {
        if (m_finished) {
            std::exchange(m_finished, {})();
            return true;
        }
        m_context.restart();
        return m_context.poll() > 0;
    }
    QByteArray takeWritten() { return std::exchange(m_written, {}); }

private:
    /// Handlers can only be moved, and std::function wants to copy.
    template <typename Handler>
    static std::shared_ptr<std::decay_t<Handler>> keep(Handler&& handler)
    {
        return std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler));
    }

    asio::io_context& m_context;
    QByteArray m_written;
    asio::mutable_buffer m_space;
    std::function<void(size_t)> m_reading;
    std::function<void()> m_finished;
};
// NOLINTEND(readability-identifier-naming,readability-convert-member-functions-to-static)

beast::string_view viewOf(const QByteArray& text)
{
    return {text.constData(), static_cast<size_t>(text.size())};
}

} // namespace

struct WebSocketContext::Asio {
    asio::io_context context{1};
    /// The first timer opens descriptors, which must not fail later in a crowded host. None is ever set.
    asio::steady_timer timer{context};
};

WebSocketContext::WebSocketContext() : m_asio(std::make_unique<Asio>()) {}

WebSocketContext::~WebSocketContext() = default;

/// Beast would read ahead, and does not say how far. It is therefore given a header byte by byte, and then as
/// much payload as it says is due, so that each message's bytes are known exactly.
class WebSocketCodec::Beast {
public:
    explicit Beast(asio::io_context& context) : m_socket(context)
    {
        m_socket.binary(true);
        m_socket.auto_fragment(false);
        m_socket.read_message_max(longestMessage);
        m_socket.control_callback(
            [this](beast::websocket::frame_type, beast::string_view) { m_hasArrived = true; });
    }

    bool accept(const Request& handshake)
    {
        if (handshake.header("sec-websocket-key").isEmpty())
            return false;
        beast::http::request<beast::http::empty_body> request(beast::http::verb::get, "/", handshake.version);
        for (const auto& [name, value] : handshake.headers)
            request.insert(viewOf(name), viewOf(value));
        m_socket.set_option(
            beast::websocket::stream_base::decorator([](beast::websocket::response_type& reply) {
                reply.set(beast::http::field::server, "KillZone");
            }));
        error_code error;
        m_socket.accept(request, error);
        m_hasEnded = error.failed();
        return !m_hasEnded;
    }

    std::optional<Arrival> read(QByteArrayView& unread)
    {
        while (!m_hasEnded && !unread.isEmpty()) {
            if (!std::exchange(m_isReading, true))
                startReading();
            if (const qsizetype size = std::min({stream().space(), m_due, unread.size()}); size > 0) {
                const QByteArrayView bytes = unread.first(size);
                unread = unread.sliced(size);
                m_arrival.bytes.append(bytes);
                m_due = 1;
                stream().deliver(bytes);
            }
            while (m_isReading && stream().space() == 0 && !m_hasEnded)
                m_hasEnded = !stream().resume() || m_hasEnded;
            // Empty fragments could go on for ever without completing anything.
            if (std::exchange(m_hasArrived, false) || m_hasEnded ||
                m_arrival.bytes.size() > 2 * longestMessage)
                return std::exchange(m_arrival, {});
        }
        return std::nullopt;
    }

    void write(QByteArrayView message)
    {
        error_code error;
        if (!m_hasEnded)
            m_socket.write(asio::const_buffer(message.data(), message.size()), error);
    }

    MemoryStream& stream() { return m_socket.next_layer(); }
    bool hasEnded() const { return m_hasEnded; }

private:
    void startReading()
    {
        m_socket.async_read_some(asio::mutable_buffer(m_piece.data(), m_piece.size()),
                                 [this](error_code error, size_t size) { takePiece(error, size); });
    }

    void takePiece(error_code error, size_t size)
    {
        m_isReading = false;
        m_hasEnded = error.failed();
        if (m_hasEnded)
            return;
        if (m_socket.got_binary())
            m_message.append(m_piece.data(), static_cast<qsizetype>(size));
        if (m_socket.is_message_done()) {
            m_arrival.message = std::exchange(m_message, {});
            m_hasArrived = true;
        } else {
            m_due = static_cast<qsizetype>(std::min(m_socket.read_size_hint(1), m_piece.size()));
        }
    }

    beast::websocket::stream<MemoryStream, false> m_socket;
    std::array<char, 512> m_piece{};
    QByteArray m_message;
    Arrival m_arrival;
    qsizetype m_due = 1;
    bool m_isReading = false;
    bool m_hasArrived = false;
    bool m_hasEnded = false;
};

WebSocketCodec::WebSocketCodec(WebSocketContext& context)
    : m_beast(std::make_unique<Beast>(context.m_asio->context))
{}

WebSocketCodec::~WebSocketCodec() = default;

bool WebSocketCodec::accept(const Request& handshake)
{
    return m_beast->accept(handshake);
}

std::optional<WebSocketCodec::Arrival> WebSocketCodec::read(QByteArrayView& unread)
{
    return m_beast->read(unread);
}

void WebSocketCodec::write(QByteArrayView message)
{
    m_beast->write(message);
}

QByteArray WebSocketCodec::takeWritten()
{
    return m_beast->stream().takeWritten();
}

bool WebSocketCodec::hasEnded() const
{
    return m_beast->hasEnded();
}

} // namespace kz::web
