/* A stand-in for Valve's library, with the flat functions that the game reaches.
 *
 * Its whole state is files in the folder that STEAM_STAND_IN names; with no such variable there is
 * no client. It appends each call that changes something to `calls`. A file named after an
 * achievement means that it is unlocked, and one named after a stat holds its value. The files
 * `absent`, `overlay`, `deck` and `refuse` close the client, open the overlay, make the machine a
 * Deck, and fail StoreStats. */

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { FAILED_GENERIC = 1, OVERLAY_ACTIVATED = 331 };

struct callback { int user, id; void *data; int size; };

static struct { uint8_t active; bool by_user; uint32_t app, process; } overlay;
static int interface;

static FILE *open_file(const char *name, const char *mode) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", getenv("STEAM_STAND_IN"), name);
    return fopen(path, mode);
}

static bool exists(const char *name) {
    FILE *file = open_file(name, "rb");
    return file && !fclose(file);
}

static bool put(const char *name, const char *mode, const char *format, ...) {
    FILE *file = open_file(name, mode);
    if (!file) return false;
    va_list values;
    va_start(values, format);
    vfprintf(file, format, values);
    va_end(values);
    return !fclose(file);
}

#define NOTE(...) put("calls", "ab", __VA_ARGS__)

int SteamAPI_InitFlat(char *error) {
    return getenv("STEAM_STAND_IN") && NOTE("init\n") && !exists("absent") ? 0 : FAILED_GENERIC;
}
void SteamAPI_Shutdown(void) { NOTE("shutdown\n"); }
int SteamAPI_GetHSteamPipe(void) { return 1; }
void *SteamAPI_SteamFriends_v018(void) { return &interface; }
void *SteamAPI_SteamUserStats_v013(void) { return &interface; }
void *SteamAPI_SteamUtils_v010(void) { return &interface; }

void SteamAPI_ManualDispatch_Init(void) {}
void SteamAPI_ManualDispatch_RunFrame(int pipe) {}
void SteamAPI_ManualDispatch_FreeLastCallback(int pipe) {}
bool SteamAPI_ManualDispatch_GetNextCallback(int pipe, struct callback *next) {
    if (exists("overlay") == overlay.active) return false;
    overlay.active = !overlay.active;
    *next = (struct callback){1, OVERLAY_ACTIVATED, &overlay, sizeof overlay};
    return true;
}

bool SteamAPI_ISteamUserStats_GetAchievement(void *self, const char *name, bool *unlocked) {
    *unlocked = exists(name);
    return true;
}
bool SteamAPI_ISteamUserStats_SetAchievement(void *self, const char *name) {
    return put(name, "wb", "") && NOTE("achievement %s\n", name);
}
bool SteamAPI_ISteamUserStats_GetStatInt32(void *self, const char *name, int32_t *value) {
    FILE *file = open_file(name, "rb");
    *value = 0;
    return !file || (fscanf(file, "%d", value) == 1) & !fclose(file);
}
bool SteamAPI_ISteamUserStats_SetStatInt32(void *self, const char *name, int32_t value) {
    return put(name, "wb", "%d", value) && NOTE("stat %s %d\n", name, value);
}
bool SteamAPI_ISteamUserStats_StoreStats(void *self) { return !exists("refuse") && NOTE("store\n"); }

bool SteamAPI_ISteamFriends_SetRichPresence(void *self, const char *key, const char *value) {
    return NOTE("presence %s %s\n", key, value);
}
bool SteamAPI_ISteamUtils_IsSteamRunningOnSteamDeck(void *self) { return exists("deck"); }
bool SteamAPI_ISteamUtils_ShowFloatingGamepadTextInput(void *self, int mode, int x, int y, int width, int height) {
    return NOTE("keyboard %d %d %d %d\n", x, y, width, height);
}

/* The binding links these, and a game that is only a client never calls them. */
#define UNUSED(name) void name(void) { abort(); }
UNUSED(SteamAPI_ManualDispatch_GetAPICallResult)
UNUSED(SteamGameServer_GetHSteamPipe)
UNUSED(SteamGameServer_Shutdown)
UNUSED(SteamAPI_ISteamNetworkingSockets_CloseConnection)
UNUSED(SteamAPI_ISteamNetworkingSockets_CloseListenSocket)
