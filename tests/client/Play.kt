// Plays a match through the queue with the generated Kotlin models, and reads its ledger.

import com.google.gson.Gson
import java.net.URI
import java.net.http.HttpClient
import java.net.http.HttpRequest
import java.net.http.HttpResponse
import java.util.UUID
import org.openapitools.client.models.*

val gson = Gson()

inline fun <reified Reply> call(path: String, token: String?, body: Any? = null): Reply {
    val request = HttpRequest.newBuilder(URI(System.getenv("SERVER_URL") + path))
    if (token != null) request.header("Authorization", "Bearer $token")
    if (body != null) request.POST(HttpRequest.BodyPublishers.ofString(gson.toJson(body)))
    val reply = HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofString())
    check(reply.statusCode() < 300) { reply.body() }
    return gson.fromJson(reply.body(), Reply::class.java)
}

fun main() {
    val token = call<Tokens>("/v1/auth/guest", null, emptyMap<String, String>()).accessToken
    val id = UUID.randomUUID()
    val players = listOf(PlayerChoice(name = "Müller"), PlayerChoice(name = "Bjørn"))
    val new = QueueBody(game = "klaberjass", players = players)
    val round = QueueBody(declarer = 0, trump = Trump.H, cardPoints = listOf(92, null), lastTrick = 0)
    val items = listOf(QueueItem(action = QueueAction.create_match, match = id, body = new)) +
        List(5) { QueueItem(action = QueueAction.record_round, match = id, body = round) }
    val reply = call<QueueReply>("/v1/sync", token, OfflineQueue(items))
    check(reply.matches.single().totals == listOf(5 * 102, 5 * 60)) { reply }

    val ledger = call<LedgerPage>("/v1/matches/$id/events", token).items
    check(ledger.first().game == "klaberjass") { ledger }
    check(ledger.drop(1).map { it.round?.score } == List(5) { listOf(102, 60) }) { ledger }
    // Gson fills fields without asking, so the compiler must show that an entry needs no others.
    with(ledger.first()) { LedgerEntry(type = type, at = at, by = `by`, seq = seq) }
    println("the Kotlin models played a match")
}
