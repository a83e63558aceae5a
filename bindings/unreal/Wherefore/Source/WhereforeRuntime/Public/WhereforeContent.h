#pragma once

#include "CoreMinimal.h"
#include "Engine/DataAsset.h"
#include "WhereforeContent.generated.h"

/** One .toml or .ftl file. Drag the file into the Content Browser to make one. */
UCLASS(BlueprintType)
class WHEREFORERUNTIME_API UWhereforeContent : public UDataAsset
{
    GENERATED_BODY()

public:
    /** It appears in errors. One that ends in .ftl is Fluent, and names its language: fr.ftl, or fr/verbs.ftl. */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Wherefore")
    FString FileName = TEXT("content.toml");

    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Wherefore", meta = (MultiLine = true))
    FString Text;

#if WITH_EDITORONLY_DATA
    /** What Reimport reads. A relative path starts at the project's folder. */
    UPROPERTY(EditAnywhere, Category = "Wherefore")
    FString SourceFile;
#endif
};
