// The subsystem's calls. Each converts its arguments, and makes one call of the C++ wrapper.

#include "WhereforeContent.h"
#include "WhereforeState.h"
#include "WhereforeSubsystem.h"

namespace WhereforeCalls
{
std::string Narrow(const FString& Text) { return FWhereforeState::Narrow(Text); }
FString Wide(std::string_view Text) { return FWhereforeState::Wide(Text); }

FWhereforeSpeech SpeechOf(const wherefore::Answer& Answer)
{
    FWhereforeSpeech Speech;
    Speech.Text = Wide(Answer.text);
    Speech.NextWhy = Wide(Answer.next);
    for (const wherefore::Sentence& Sentence : Answer.sentences)
    {
        Speech.Keys.Add(Wide(Sentence.key));
    }
    return Speech;
}
}
using namespace WhereforeCalls;

bool UWhereforeSubsystem::Start(const TArray<UWhereforeContent*>& Content, int64 Seed)
{
    std::vector<wherefore::File> Files;
    for (const UWhereforeContent* Each : Content)
    {
        if (Each != nullptr)
        {
            Files.push_back({Narrow(Each->FileName), Narrow(Each->Text)});
        }
    }
    FWhereforeState Fresh;
    Fresh.bIsStarted = true;
    FWhereforeCall Call(Fresh, LastError);
    Fresh.World = Call.Take(wherefore::World::create(Files, static_cast<uint64>(Seed)));
    using Kind = wherefore::Interest;
    for (Kind Interest : {Kind::knowledge, Kind::relations, Kind::plans, Kind::quests, Kind::dealings, Kind::happenings})
    {
        Call.Vet(Fresh.World.subscribe(Interest));
    }
    if (Call)
    {
        Fresh.Inspector = std::move(State->Inspector);
        *State = std::move(Fresh);
        Restart();
    }
    return bool(Call);
}

bool UWhereforeSubsystem::IsStarted() const { return State->bIsStarted; }

wherefore::World& UWhereforeSubsystem::GetNative() { return State->World; }

TArray<uint8> UWhereforeSubsystem::SaveState()
{
    const std::vector<uint8> Bytes = FWhereforeCall(*State, LastError).Take(State->World.save());
    return TArray<uint8>(Bytes.data(), static_cast<int32>(Bytes.size()));
}

bool UWhereforeSubsystem::LoadState(const TArray<uint8>& Bytes)
{
    FWhereforeCall Call(*State, LastError);
    for (const std::string& Lost : Call.Take(State->World.load(Bytes.GetData(), static_cast<size_t>(Bytes.Num()))))
    {
        UE_LOG(LogWherefore, Warning, TEXT("%s"), *Wide(Lost));
    }
    if (Call)
    {
        Restart();
    }
    return bool(Call);
}

bool UWhereforeSubsystem::Run(const FString& Line, FString& Reply)
{
    FWhereforeCall Call(*State, LastError);
    const FString Text = Wide(Call.Take(State->World.run(Narrow(Line))).text);
    Reply = Call ? Text : LastError;
    return bool(Call);
}

bool UWhereforeSubsystem::SetLanguage(const FString& Tag)
{
    return FWhereforeCall(*State, LastError).Vet(State->World.set_language(Narrow(Tag)));
}

FString UWhereforeSubsystem::OpenInspector()
{
#if UE_BUILD_SHIPPING
    return FString();
#else
    FWhereforeCall Call(*State, LastError);
    if (Call && !State->Inspector)
    {
        wherefore::Inspector Made = Call.Take(wherefore::Inspector::create());
        State->Inspector = Call ? std::optional(std::move(Made)) : std::nullopt;
    }
    return Call ? Wide("http://127.0.0.1:" + std::to_string(*State->Inspector->port()) + "/") : FString();
#endif
}

bool UWhereforeSubsystem::SetText(const FString& Id, const FString& Key, const FString& Value)
{
    FWhereforeCall Call(*State, LastError);
    return Call.Vet(State->World.set_text(Call.The(Id), Narrow(Key), Narrow(Value)));
}

bool UWhereforeSubsystem::SetNumber(const FString& Id, const FString& Key, double Value)
{
    FWhereforeCall Call(*State, LastError);
    return Call.Vet(State->World.set_number(Call.The(Id), Narrow(Key), Value));
}

bool UWhereforeSubsystem::SetFlag(const FString& Id, const FString& Key, bool bValue)
{
    FWhereforeCall Call(*State, LastError);
    return Call.Vet(State->World.set_flag(Call.The(Id), Narrow(Key), bValue));
}

int64 UWhereforeSubsystem::Report(
    const FString& Kind, const TMap<FString, FString>& Roles, const FString& At, const TArray<FString>& Seen)
{
    FWhereforeCall Call(*State, LastError);
    wherefore::Event Event{Narrow(Kind), {}, Call.Optional(At)};
    for (const TPair<FString, FString>& Role : Roles)
    {
        Event.roles.push_back({Narrow(Role.Key), Call.Optional(Role.Value)});
    }
    for (const FString& Witness : Seen)
    {
        Event.seen.push_back(Call.The(Witness));
    }
    return Call ? static_cast<int64>(Call.Take(State->World.report(Event))) : 0;
}

bool UWhereforeSubsystem::Tell(const FString& Teller, const FString& Listener, int64 News)
{
    FWhereforeCall Call(*State, LastError);
    return Call.Take(State->World.tell(Call.The(Teller), Call.The(Listener), static_cast<wherefore::News>(News)));
}

bool UWhereforeSubsystem::Knows(const FString& Id, int64 News)
{
    FWhereforeCall Call(*State, LastError);
    return Call.Take(State->World.knows(Call.The(Id), static_cast<wherefore::News>(News)));
}

FString UWhereforeSubsystem::Describe(int64 News)
{
    return Wide(FWhereforeCall(*State, LastError).Take(State->World.describe(static_cast<wherefore::News>(News))));
}

float UWhereforeSubsystem::Opinion(const FString& Holder, const FString& Target)
{
    FWhereforeCall Call(*State, LastError);
    return Call.Take(State->World.opinion(Call.The(Holder), Call.The(Target)));
}

bool UWhereforeSubsystem::Holds(const FString& Condition, const FString& Me, const FString& Other)
{
    // Enough for every condition that is written in a graph, and a bound on those that are put together at run time.
    constexpr size_t MostKept = 1024;
    FWhereforeCall Call(*State, LastError);
    const wherefore::Entity Viewer = Call.Optional(Me), Second = Call.Optional(Other);
    const std::string Source = Narrow(Condition);
    if (Call && State->Conditions.count(Source) == 0)
    {
        wherefore::Condition Compiled = Call.Take(State->World.compile(Source));
        if (State->Conditions.size() >= MostKept)
        {
            State->Conditions.clear();
        }
        if (Call)
        {
            State->Conditions.emplace(Source, std::move(Compiled));
        }
    }
    return Call && Call.Take(State->World.holds(State->Conditions.find(Source)->second, Viewer, Second));
}

FString UWhereforeSubsystem::Bubble(const FString& Id)
{
    FWhereforeCall Call(*State, LastError);
    return Wide(Call.Take(State->World.bubble(Call.The(Id))));
}

TMap<FName, float> UWhereforeSubsystem::BlendShapes(const FString& Id)
{
    FWhereforeCall Call(*State, LastError);
    const wherefore::Face Face = Call.Take(State->World.face(Call.The(Id)));
    TMap<FName, float> Shapes;
    for (const wherefore::NamedWeight& Shape : Face.blendshapes)
    {
        Shapes.Add(FName(*Wide(Shape.name)), Shape.weight);
    }
    return Shapes;
}

bool UWhereforeSubsystem::Goal(const FString& Id, const FString& Action)
{
    FWhereforeCall Call(*State, LastError);
    return Call.Vet(State->World.goal(Call.The(Id), Narrow(Action)));
}

bool UWhereforeSubsystem::Done(const FString& Id, int64 Ticket)
{
    FWhereforeCall Call(*State, LastError);
    return Call.Vet(State->World.done(Call.The(Id), static_cast<wherefore::Ticket>(Ticket)));
}

bool UWhereforeSubsystem::Fail(const FString& Id, int64 Ticket, const FString& Because)
{
    FWhereforeCall Call(*State, LastError);
    return Call.Vet(State->World.fail(Call.The(Id), static_cast<wherefore::Ticket>(Ticket), Narrow(Because)));
}

bool UWhereforeSubsystem::Request(const FString& Asked, const FString& Action, const FString& By, FString& Reply)
{
    FWhereforeCall Call(*State, LastError);
    const wherefore::RequestResponse Response = Call.Take(State->World.request({Call.The(Asked), Narrow(Action), Call.The(By)}));
    Reply = Wide(Response.text);
    return Response.willingness && Response.willingness->agrees;
}

TArray<FWhereforeMenuLine> UWhereforeSubsystem::Questions(const FString& Speaker, const FString& By)
{
    FWhereforeCall Call(*State, LastError);
    TArray<FWhereforeMenuLine> Menu;
    for (const wherefore::Prompt& Prompt : Call.Take(State->World.questions(Call.The(Speaker), Call.Optional(By))))
    {
        FWhereforeMenuLine Line;
        Line.Text = Wide(Prompt.text);
        Line.Question = Wide(Prompt.question);
        Menu.Add(Line);
    }
    return Call ? Menu : TArray<FWhereforeMenuLine>();
}

FWhereforeSpeech UWhereforeSubsystem::Ask(const FString& Speaker, const FString& Question, const FString& By)
{
    FWhereforeCall Call(*State, LastError);
    const wherefore::Entity Who = Call.The(Speaker), Listener = Call.Optional(By);
    if (!Call)
    {
        return FWhereforeSpeech();
    }
    const std::string Asked = Narrow(Question);
    const wherefore::Answer Answer = Call.Take(By.IsEmpty() ? State->World.ask(Who, Asked) : State->World.hear(Who, Asked, Listener));
    State->Context = *State->World.context(Who, Asked);
    return SpeechOf(Answer);
}

FWhereforeSpeech UWhereforeSubsystem::Say(const FString& Speaker, const FString& Typed, const FString& By)
{
    FWhereforeCall Call(*State, LastError);
    const wherefore::Entity Who = Call.The(Speaker), Listener = Call.Optional(By);
    if (!Call)
    {
        return FWhereforeSpeech();
    }
    const wherefore::Exchange Exchange = Call.Take(State->World.say(Who, Narrow(Typed), Listener, State->Context));
    if (!Exchange.understood.empty() && !By.IsEmpty())
    {
        Call.Vet(State->World.hear(Who, Exchange.understood, Listener));
    }
    State->Context = Exchange.context;
    return SpeechOf(Exchange.answer);
}
