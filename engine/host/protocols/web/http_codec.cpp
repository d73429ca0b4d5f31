#include "engine/host/protocols/web/http_codec.h"

#include <boost/beast/http/parser.hpp>

namespace kz::web {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;

/// Beast's own string body reserves whatever length a client announces. This one grows as bytes arrive.
struct GrowingBody {
    // NOLINTBEGIN(readability-identifier-naming): Beast chooses these names.
    using value_type = QByteArray;

    struct reader {
        template <typename Head>
        reader(Head& /*head*/, QByteArray& target) : body(target)
        {}

        static void init(const boost::optional<uint64_t>& /*length*/, beast::error_code& error)
        {
            error = {};
        }
        static void finish(beast::error_code& error) { error = {}; }
        template <typename Buffers>
        size_t put(const Buffers& buffers, beast::error_code& error)
        {
            const size_t size = boost::asio::buffer_size(buffers);
            body.resize(body.size() + static_cast<qsizetype>(size));
            error = {};
            return boost::asio::buffer_copy(boost::asio::buffer(body.end() - size, size), buffers);
        }

        QByteArray& body;
    };
    // NOLINTEND(readability-identifier-naming)
};

QByteArray bytesOf(beast::string_view text)
{
    return {text.data(), static_cast<qsizetype>(text.size())};
}

Method methodOf(http::verb verb)
{
    switch (verb) {
    case http::verb::get: return Method::Get;
    case http::verb::head: return Method::Head;
    case http::verb::post: return Method::Post;
    case http::verb::options: return Method::Options;
    default: return Method::Other;
    }
}

} // namespace

/// Beast insists on CR LF and on single spaces in the request line, but small clients and people at a
/// terminal are less exact. So it is handed whole lines, mended, except where it has said that bytes of the
/// body are due.
class RequestParser::Beast {
public:
    Beast()
    {
        m_parser.eager(true);
        m_parser.header_limit(longestRequest * 3 / 2); // Leaves room for the added CRs.
        m_parser.body_limit(std::numeric_limits<uint64_t>::max());
        m_parser.on_chunk_header(m_onChunk);
    }

    bool hasBegun() const { return m_parser.got_some() || !m_line.isEmpty(); }
    bool isBroken() const { return m_isBroken; }
    bool isDone() const { return !m_isBroken && m_parser.is_done(); }
    bool takeExpectation() { return std::exchange(m_expectsContinue, false); }

    /// Takes a line or a run of the body, and returns its size.
    qsizetype takePiece(QByteArrayView bytes)
    {
        if (m_bodyDue > 0) {
            const auto size = static_cast<qsizetype>(std::min<uint64_t>(m_bodyDue, bytes.size()));
            m_bodyDue -= size;
            parse(bytes.first(size));
            return size;
        }
        const qsizetype end = bytes.indexOf('\n');
        m_line.append(end < 0 ? bytes : bytes.first(end));
        if (end < 0)
            return bytes.size();
        if (m_line.endsWith('\r'))
            m_line.chop(1);
        if (!m_parser.got_some())
            m_line = m_line.simplified();
        // A proxy in front might read a folded header differently.
        m_isBroken = m_line.startsWith(' ') || m_line.startsWith('\t');
        if (!m_isBroken && hasBegun())
            parse(std::exchange(m_line, {}).append("\r\n"));
        return end + 1;
    }

    Request request() const
    {
        const auto& message = m_parser.get();
        Request request{.method = methodOf(message.method()),
                        .url = QUrl(QString::fromUtf8(bytesOf(message.target()))),
                        .body = message.body(),
                        .version = message.version(),
                        .isLast = message.version() < http11 || !m_parser.keep_alive()};
        for (const auto& field : message)
            request.headers.emplace_back(bytesOf(field.name_string()).toLower(), bytesOf(field.value()));
        return request;
    }

private:
    void parse(QByteArrayView bytes)
    {
        const bool hadHead = m_parser.is_header_done();
        beast::error_code error;
        m_unparsed.append(bytes);
        const size_t used =
            m_parser.put(boost::asio::buffer(m_unparsed.constData(), m_unparsed.size()), error);
        m_unparsed.remove(0, static_cast<qsizetype>(used));
        m_isBroken = error && error != http::error::need_more;
        if (!m_isBroken && !hadHead && m_parser.is_header_done()) {
            m_bodyDue = m_parser.content_length().value_or(0);
            m_expectsContinue =
                !m_parser.is_done() && beast::iequals(m_parser.get()[http::field::expect], "100-continue");
        }
    }

    std::function<void(uint64_t, beast::string_view, beast::error_code&)> m_onChunk =
        [this](uint64_t size, beast::string_view, beast::error_code&) { m_bodyDue = size; };
    http::request_parser<GrowingBody> m_parser;
    QByteArray m_line;     ///< Still without its end.
    QByteArray m_unparsed; ///< What Beast has seen, but wants again with more.
    uint64_t m_bodyDue = 0;
    bool m_isBroken = false;
    bool m_expectsContinue = false;
};

RequestParser::RequestParser() : m_beast(std::make_unique<Beast>()) {}

RequestParser::~RequestParser() = default;

qsizetype RequestParser::feed(QByteArrayView bytes)
{
    qsizetype taken = 0;
    while (taken < bytes.size() && !m_request && !isBroken()) {
        taken += m_beast->takePiece(bytes.sliced(taken));
        if (m_beast->isDone())
            m_request = m_beast->request();
    }
    return taken;
}

bool RequestParser::hasBegun() const
{
    return m_beast->hasBegun();
}

bool RequestParser::isBroken() const
{
    return m_beast->isBroken();
}

bool RequestParser::takeExpectation()
{
    return m_beast->takeExpectation();
}

QByteArray encodeReply(const Reply& reply, const Request& request)
{
    const auto code = static_cast<unsigned>(reply.status);
    QByteArray message = "HTTP/1.1 " + QByteArray::number(code) + ' ' +
                         bytesOf(http::obsolete_reason(http::int_to_status(code))) + "\r\n";
    for (const auto& [name, value] : reply.headers(request.header("host")))
        message += name + ": " + value + "\r\n";
    if (request.isLast)
        message += "Connection: close\r\n";
    message += "Content-Length: " + QByteArray::number(reply.body.size()) + "\r\n\r\n";
    if (request.method != Method::Head)
        message += reply.body;
    return message;
}

} // namespace kz::web
