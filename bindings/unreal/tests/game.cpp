// Plays Unreal's part: imports content, ticks, spawns, travels and types at the console. It writes in the working folder.
#include <clocale>
#include <cstdio>

#include "WhereforeCharacterComponent.h"
#include "WhereforeContent.h"
#include "WhereforeContentFactory.h"
#include "WhereforeNative.h"
#include "WhereforeSubsystem.h"

#define EXPECT(...) Expect(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)

IModuleInterface& WhereforeEditorModule();

namespace Game {

UGameInstance Instance;
UWhereforeSubsystem Society;
UWorld FirstMap, SecondMap;
FString Heard;

void Expect(bool bHolds, const char* Claim, int Line) {
    if (bHolds) return;
    std::fprintf(stderr, "game.cpp:%d: expected %s\nheard: %ls\nlast error: %ls\n", Line, Claim, *Heard, *Society.LastError);
    std::exit(1);
}

struct FPawn {
    AActor Actor;
    UWhereforeCharacterComponent Character;
    int64 Ticket = 0;

    FPawn(const TCHAR* Id, double East, bool bLivesByItself = false) {
        Actor.Location.X = East;
        Character.Id = Id;
        Character.bLivesByItself = bLivesByItself;
        Character.OwningActor = &Actor;
        Character.OwningWorld = Instance.GetWorld();
        Character.OnLearned.Add([](const FString& Who, int64, const FString& Teller) { Heard = Heard + Who + L"<" + Teller + L";"; });
        Character.OnWants.Add([this](const FString& Who, const FWhereforeWantedAction& Wanted) {
            Heard = Heard + Who + L":" + Wanted.Action + L"(" + FString::Join(Wanted.Roles, L",") + L");";
            Ticket = Wanted.Ticket;
        });
        static_cast<UActorComponent&>(Character).BeginPlay();
    }
    ~FPawn() { static_cast<UActorComponent&>(Character).EndPlay(EEndPlayReason::LevelTransition); }
};

// What the components heard in two frames of one second. Other worlds tick too, as the editor's does.
FString Frames() {
    Heard.Empty();
    for (UWorld* Level : {&FirstMap, &SecondMap, &FirstMap, &SecondMap}) {
        FWorldDelegates::OnWorldTickStart.Broadcast(Level, LEVELTICK_All, 1);
    }
    return Heard;
}

FString Type(const TCHAR* Command, const TArray<FString>& Words = {}) {
    FOutputDevice Output;
    GConsoleCommands.at(Command).Execute(Words, Instance.GetWorld(), Output);
    return Output.Lines[0];
}

void ImportAndStart() {
    std::filesystem::create_directory("society");
    std::ofstream("society/cast.toml") << "[nonsense]";
    UWhereforeContentFactory Factory;
    bool bCancelled = false;
    std::unique_ptr<UObject> Asset(Factory.FactoryCreateFile(nullptr, nullptr, FName(), RF_Public, L"society/cast.toml", L"", nullptr, bCancelled));
    UWhereforeContent* Content = Cast<UWhereforeContent>(Asset.get());
    EXPECT(Society.Opinion(L"mara", L"tom") == 0 && Society.LastError.Contains(L"not been started"));
    EXPECT(!Society.Start({Content}, 1) && Society.LastError.Contains(L"society/cast.toml:1") && !Society.IsStarted());

    std::ofstream("society/cast.toml") << R"(
        world.edition = 2
        gossip.enabled = false
        character = { mara = { name = "Mára", relations = ["sibling tom"] }, tom = { pronouns = "he" }, bruno = {}, player = {} }
        action.wave = { roles = ["who"], says = "wave to {who}", weight = 0.1 }
    )";
    TArray<FString> Sources;
    const auto& Types = GetMutableDefault<FAssetToolsModule>()->Registered;
    WhereforeEditorModule().StartupModule();
    Types[0]->GetResolvedSourceFilePaths({Content}, Sources);
    WhereforeEditorModule().ShutdownModule();
    EXPECT(Content->SourceFile == L"society/cast.toml" && std::ifstream(FPaths::Of(Sources[0])) && Types.Num() == 0);
    EXPECT(Factory.Reimport(Content) == EReimportResult::Succeeded && Society.Start({Content, nullptr}, 1));
}

void EventsAndSpeech() {
    FPawn Mara(L"Mara", 0), Bruno(L"bruno", 100);
    const uint64 Before = *Society.GetNative().hash();
    EXPECT(Society.Report(L"attack", {{L"actor", L"brunno"}}, L"", {}) == 0 && Society.LastError.Contains(L"did you mean `bruno`"));
    EXPECT(Society.Ask(L"mara", L"about bruno", L"playr").Text.IsEmpty() && *Society.GetNative().hash() == Before);

    const int64 Attack = Society.Report(L"attack", {{L"actor", L"bruno"}, {L"target", L"tom"}}, L"", {});
    EXPECT(Society.Tell(L"tom", L"mara", Attack) && Frames() == L"bruno<;mara<tom;" && *Society.GetNative().now() == 2);
    EXPECT(Society.Describe(Attack) == L"Bruno attacked Tom." && Society.Bubble(L"mara").Contains(L"Bruno"));
    EXPECT(Society.Holds(L"opinion(me, other) < 0", L"mara", L"bruno") && !Society.Holds(L"opinion(me, other) < 0", L"mara", L"tom"));
    EXPECT(Society.BlendShapes(L"mara").Num() == 52 && Society.Questions(L"mara", L"player").Num() > 3);
    EXPECT(Society.Say(L"mara", L"Who attacked Tom?", L"player").Text.Contains(L"Bruno") && Society.Knows(L"player", Attack));
    EXPECT(Society.Ask(L"mara", L"about bruno", L"").Keys.Num() > 0);
    EXPECT(Type(L"Wherefore.Run", {L"opinion", L"mara", L"bruno"}).Contains(L"Mára"));
    EXPECT(Type(L"Wherefore.Inspect").Contains(L"http://127.0.0.1:"));

    Type(L"Wherefore.Run", {L"relate mara hates bruno"});
    EXPECT(GDrawnLines.Num() == 0);
    GConsoleVariables.at(L"Wherefore.Lines") = true;
    Frames();
    EXPECT(GDrawnLines.Num() == 2 && GDrawnLines[0].End.X == 50 && GDrawnLines[0].Color.R > 200);
}

void PlansOutlastTravel() {
    {
        FPawn Tom(L"tom", 0, true);
        FString Reply;
        EXPECT(Society.Goal(L"mara", L"wave(tom)") && Society.Request(L"tom", L"wave(mara)", L"mara", Reply));
        EXPECT(Frames().Contains(L"tom:wave(mara);"));
    }
    Instance.CurrentWorld = &SecondMap;
    EXPECT(Society.Holds(L"tom.control == offstage", L"", L"") && Society.FindActor(L"tom") == nullptr);
    FPawn Mara(L"mara", 0), Watcher(L"tom", 0);
    EXPECT(Frames() == L"mara:wave(tom);" && Society.FindActor(L"MARA") == &Mara.Actor);

    const TArray<uint8> Save = Society.SaveState();
    EXPECT(Society.Done(L"mara", Mara.Ticket) && !Society.Done(L"mara", Mara.Ticket));
    EXPECT(!Society.LoadState({1, 2, 3}) && Society.LoadState(Save) && Frames() == L"mara:wave(tom);");
    const double Now = *Society.GetNative().now();
    SecondMap.bPaused = true;
    EXPECT(Society.Fail(L"mara", Mara.Ticket, L"he looked away") && Frames().IsEmpty() && *Society.GetNative().now() == Now);
}

}  // namespace Game

int main() {
    using namespace Game;
    std::setlocale(LC_ALL, "C.UTF-8");
    FirstMap.OwningGame = SecondMap.OwningGame = Society.OwningGame = &Instance;
    Instance.CurrentWorld = &FirstMap;
    Instance.Subsystem = &Society;
    FSubsystemCollectionBase Collection;
    Society.Initialize(Collection);
    ImportAndStart();
    EventsAndSpeech();
    PlansOutlastTravel();
    FPawn Straggler(L"bruno", 0, true);
    Frames();
    Society.Deinitialize();
    EXPECT(!Society.IsStarted() && FWorldDelegates::OnWorldTickStart.Handlers.empty());
    std::puts("passed");
}
