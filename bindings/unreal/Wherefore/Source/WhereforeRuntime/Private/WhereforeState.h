#pragma once

#include <map>

#include "CoreMinimal.h"
#include "WhereforeNative.h"

DECLARE_LOG_CATEGORY_EXTERN(LogWherefore, Log, All);

/** What the subsystem holds of the library, which its own header does not include. */
struct FWhereforeState
{
    wherefore::World World;
    std::optional<wherefore::Inspector> Inspector;
    /** By their source. */
    std::map<std::string, wherefore::Condition> Conditions;
    /** Of the last question, so that "why?" can follow it. */
    std::string Context;
    bool bIsStarted = false;

    static std::string Narrow(const FString& Text) { return TCHAR_TO_UTF8(*Text); }
    static FString Wide(std::string_view Text) { return UTF8_TO_TCHAR(std::string(Text).c_str()); }

    FString IdOf(wherefore::Entity Entity) const
    {
        return Entity == wherefore::Entity::nobody ? FString() : Wide(World.profile(Entity)->id);
    }
};

/** One call from a Blueprint. It keeps the first refusal, so that a mistyped id is never taken for nobody. */
class FWhereforeCall
{
public:
    FWhereforeCall(FWhereforeState& InState, FString& InRefusal) : State(InState), Refusal(InRefusal)
    {
        Refusal.Empty();
        if (!State.bIsStarted)
        {
            Refuse(TEXT("the world has not been started"));
        }
    }

    /** Whether nothing has been refused so far. */
    explicit operator bool() const { return Refusal.IsEmpty(); }

    bool Vet(const wherefore::CallStatus& Status)
    {
        if (!Status.ok() && Refusal.IsEmpty())
        {
            Refuse(FWhereforeState::Wide(Status.message()));
        }
        return Refusal.IsEmpty();
    }

    template <class Value> Value Take(wherefore::Result<Value> Result)
    {
        Vet(Result);
        return *std::move(Result);
    }

    wherefore::Entity The(const FString& Id) { return Take(State.World.entity(FWhereforeState::Narrow(Id))); }
    wherefore::Entity Optional(const FString& Id) { return Id.IsEmpty() ? wherefore::Entity::nobody : The(Id); }

private:
    void Refuse(const FString& Message)
    {
        Refusal = Message;
        UE_LOG(LogWherefore, Error, TEXT("%s"), *Message);
    }

    FWhereforeState& State;
    FString& Refusal;
};
